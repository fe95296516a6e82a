// Searches for the answers with which a program plays one game and leaves.
import { addUp } from '../../dice/source.ts';
import { isFinished, type Play, type Runner, type TestRun } from './runner.ts';

const MOST_TRIES = 150;

function scoreOf({ reader }: Runner, run: TestRun): number {
  const { dice, play, execution } = run;
  const hasRolled = dice.length > 0 || reader.rolls(execution.terminal) !== '';
  const ending = execution.terminal.slice(dice.at(-1)?.terminalLength);
  const marks = [
    [4, dice.length === play.faces?.length],
    [3, hasRolled],
    [2, hasRolled && (run.isOver || reader.result(ending) !== '')],
    [1, isFinished(run)],
  ] as const;
  return marks.reduce((total, [worth, isEarned]) => total + (isEarned ? worth : 0), 0) / 10;
}

/** Each of `plays` is one whole game. It changes one prompt's answer at a time, and keeps a change that gets further. */
export function findAnswers(runner: Runner, plays: readonly Play[]): void {
  const { answers, draws } = runner;
  const scores = (): number[] => plays.map((play) => scoreOf(runner, runner.tryOut(play)));
  // The first runs also show which draws are dice, and only then are the scores sound.
  scores();
  if (answers.options.size === 0) return;
  let best = scores();
  let [tries, isBetter] = [0, true];
  while (isBetter) {
    isBetter = false;
    // A prompt that a new answer leads to joins this list as it is gone through.
    for (const [prompt, options] of answers.options)
      for (const choice of options.keys()) {
        const kept = answers.choices;
        if (addUp(best) === plays.length || choice === (kept.get(prompt) ?? 0) || tries++ > MOST_TRIES)
          continue;
        answers.choices = new Map([...kept, [prompt, choice]]);
        const now = scores();
        // Playing again would use up the dice of a game that a fault cuts short, but it spoils one that went well.
        const spoils = best.some((score, i) => score === 1 && now[i] < 1);
        if (addUp(now) > addUp(best) + 0.01 && !spoils) [best, isBetter] = [now, true];
        else answers.choices = kept;
      }
  }
  // A draw may have seemed spare only because a wrong answer cut its game short.
  draws.forget();
}
