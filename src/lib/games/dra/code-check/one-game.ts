// What the handout asks of a run: one game of DrA's, with no input.
import type { Check, RunSpec } from '../../../code-check/report.ts';
import { drawsIn, runSpec } from '../../../code-check/run-spec.ts';
import { fail, pass, untested, type Rule } from '../../../code-check/testing/rules.ts';
import { isFinished, QUICK_STEPS, type Runner, type TestRun } from '../../../code-check/testing/runner.ts';
import type { HostCall } from '../../../compiler/types.ts';
import { placeOf } from '../../../cpp/listing.ts';

export const ONE_GAME: Rule = { id: 'one-game', group: 'handout', title: 'One game, with no input' };

export const NOT_PIG: Rule = {
  id: 'not-pig',
  group: 'handout',
  title: 'It is no longer the Pig starter',
  isPrerequisite: true,
};

const waits = ({ kind, value }: HostCall): boolean =>
  kind === 'input' || (kind === 'system' && /^\s*(pause|read)\b/i.test(String(value)));

/** The first wait for input that is not a closing pause. */
function earlyInput(
  { reader }: Runner,
  { execution: { calls, stdout }, dice }: TestRun,
): HostCall | undefined {
  const wait = calls.find(waits);
  if (!wait) return undefined;
  const [before, after] = [stdout.slice(0, wait.outputLength), stdout.slice(wait.outputLength)];
  const isBeforeDice =
    dice.length > 0 ? calls.indexOf(wait) < calls.indexOf(dice[dice.length - 1]) : !reader.rolls(before);
  const hasResult = reader.result(before) !== '';
  return (isBeforeDice && (dice.length > 0 || !hasResult)) || (!hasResult && reader.result(after))
    ? wait
    : undefined;
}

/** Gives each likely answer to the question that ends a run, to see whether that is only a pause. */
function afterTheGame(
  { program, reader, answers }: Runner,
  { spec, execution }: TestRun,
): { run: RunSpec; message: string } | undefined {
  const asked = execution.calls.find(({ kind }) => kind === 'input');
  const replays = [...new Set(asked ? ['y', 'yes', ...[...answers.options.values()].flat()] : [])]
    .filter((answer) => answer !== '')
    .map((answer) => {
      const run = { ...spec, input: Array<string>(3).fill(`${answer}\n`) };
      return { run, replay: runSpec(program, run, { mostSteps: QUICK_STEPS / 10, runsOn: true }) };
    });
  const again = replays.find(
    ({ replay }) =>
      replay.ending.kind === 'out-of-dice' ||
      drawsIn(replay) > drawsIn(execution) ||
      // Dice from a generator of its own show only in the output.
      (drawsIn(execution) === 0 && reader.result(replay.stdout.slice(asked?.outputLength))),
  );
  if (again) return { run: again.run, message: 'It offers to play another game.' };
  const asking = replays.find(({ replay }) => replay.ending.kind === 'waiting-for-input');
  return asking && { run: asking.run, message: 'It keeps asking for input after the game is over.' };
}

export function oneGameCheck(runner: Runner, several?: TestRun): Check {
  const hint =
    'The handout’s program plays one game by itself and ends. Only a pause at the very end may wait for a key.';
  const placeIn = ({ execution }: TestRun): Check['place'] =>
    placeOf(execution.calls.find(waits)?.stack.at(-1));
  const early = runner.runs.find((run) => earlyInput(runner, run));
  if (several)
    return fail(ONE_GAME, { message: 'It plays several games in one run.', hint, run: several.spec });
  if (early)
    return fail(ONE_GAME, {
      message: 'It waits for input before the game is over.',
      hint,
      place: placeIn(early),
      run: early.spec,
    });
  const finished = runner.runs.find((run) => isFinished(run) || run.isOver);
  const more = finished && afterTheGame(runner, finished);
  if (more) return fail(ONE_GAME, { ...more, hint, place: placeIn(finished) });
  return finished
    ? pass(ONE_GAME, 'It plays one game and asks for nothing.')
    : untested(ONE_GAME, 'Not tested, because no run reached its end.');
}

/** By what it asks, since Pig's functions may be left unused in a finished game. */
export function playsPig({ program }: Runner): boolean {
  const { ending, terminal } = runSpec(program, { seed: 1, input: ['r\n'] }, { runsOn: true });
  const asks = ending.kind === 'waiting-for-input';
  return asks && /\bhold\b|\(h\)old/i.test(terminal.slice(-300));
}

export function starterCheck(isPig: boolean): Check {
  if (!isPig) return pass(NOT_PIG, 'It does not play Pig.');
  return fail(NOT_PIG, {
    message:
      'This is still Pig, the program that you were given to start from: it asks whether to roll or hold.',
    hint: 'Keep the Die and Dice classes, and replace the game in Dice_game.cpp with DrA’s.',
  });
}
