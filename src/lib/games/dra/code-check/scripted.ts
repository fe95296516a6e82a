// Tests every rule with scripted dice.
import { failureOf } from '../../../code-check/common-checks.ts';
import type { OutputReport } from '../../../output-check/report.ts';
import { failed, TRANSITIONS, type Answer, type Answers, type RuleName } from './checks.ts';
import { divergencesOf, type Divergence } from './divergences.ts';
import { scriptFor, type Scripting } from './draw-positions.ts';
import type { PlayedGame } from './games.ts';
import { describeDice, outcomesOf, sumOf } from './paths.ts';
import { Runner } from './runner.ts';
import { firstRollsVary } from './sampled.ts';

/** A root mistake, and the other divergences that it would cause. */
const EXPLAINS: readonly (readonly [string, (other: Divergence) => boolean])[] = [
  ['wrong-sum', (): boolean => true],
  ['face-out-of-range', (): boolean => true],
  [
    'key-overwritten',
    ({ rolls, mistake }): boolean => (rolls > 2 && mistake !== 'craps-rules') || mistake === 'no-loop',
  ],
  ['no-loop', ({ rule }): boolean => rule === 'other'],
  ['first-roll-made-key', ({ rolls, mistake }): boolean => rolls === 1 && mistake === 'rolls-after-end'],
];

/** What is wrong with the numbers that a game prints, where it prints every roll. */
function readPrinted(
  game: PlayedGame,
  report: OutputReport,
): { differs?: 'harmlessly' | 'wrongly'; divergence?: Divergence } | undefined {
  const rolls = report.games.flat();
  if (rolls.length !== game.after.length) return undefined;
  const { verdict, mistake, message, hint, line = Infinity } = report;
  const differs = rolls.some(({ sum }, i) => sum !== sumOf(game.path[i]));
  const aboutKey = /^The key (is printed|has changed)/.test(message);
  if (verdict === 'violation' && (mistake === 'wrong-sum' || (aboutKey && !differs))) {
    const shown = Math.max(rolls.filter((roll) => roll.line <= line).length, 1);
    return { divergence: { game, rule: 'printed', rolls: shown, mistake, message, hint } };
  }
  return differs ? { differs: verdict === 'violation' ? 'wrongly' : 'harmlessly' } : {};
}

function withRootMistakes(all: readonly Divergence[]): Divergence[] {
  const root = (divergence: Divergence): Divergence | undefined =>
    EXPLAINS.flatMap(
      ([id, explains]) => (explains(divergence) && all.find(({ mistake }) => mistake === id)) || [],
    ).at(0);
  const rank = (divergence: Divergence): number => {
    const isEcho = (root(divergence) ?? divergence).mistake !== divergence.mistake;
    return (divergence.unsure ? 2000 : isEcho ? 1000 : 0) + divergence.rolls;
  };
  return all
    .toSorted((a, b) => rank(a) - rank(b))
    .map((divergence) => {
      const cause = divergence.unsure ? undefined : root(divergence);
      return cause && cause.mistake !== divergence.mistake
        ? { ...divergence, mistake: cause.mistake, hint: cause.hint }
        : divergence;
    });
}

/** Undefined if the program's own output shows that the script did not give the dice that were meant. */
export function judgeScripted(
  runner: Runner,
  games: readonly PlayedGame[],
  scripting: Scripting,
): Answers | undefined {
  const reports = games.map(({ run }) => runner.candidate.checkOutput(run.execution.terminal));
  const printed = firstRollsVary(reports) ? games.map((game, i) => readPrinted(game, reports[i])) : [];
  const byRule = divergencesOf(games);
  const departed = new Set(byRule.filter(({ unsure }) => !unsure).map(({ game }) => game));
  const misprints = printed.flatMap((read) => read?.divergence ?? []);
  const misled = printed.some(
    (read, i) => read?.differs === 'wrongly' || (read?.differs && departed.has(games[i])),
  );
  const printsRolls = printed.filter(Boolean).length > games.length / 2;
  if (misled && printsRolls && misprints.length === 0) return undefined;
  const divergences = withRootMistakes([...misprints, ...byRule]);

  function faultOf(rule: RuleName): Answer | undefined {
    const found = divergences.find((divergence) => divergence.rule === rule);
    if (!found) return undefined;
    const path = found.game.path.slice(0, found.rolls);
    const message = `With the dice ${describeDice(path)}: ${found.message.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())}`;
    const run = {
      ...found.game.run.spec,
      ...(found.rolls < found.game.path.length && scriptFor(scripting, path)),
    };
    return { ...failed({ ...found, message, run }), passed: found.unsure ? null : false };
  }

  function passOf(rule: RuleName): Answer | undefined {
    const taking = games.filter((game) => {
      const reached = byRule.find((divergence) => divergence.game === game)?.rolls ?? game.after.length;
      const outcomes = outcomesOf(game.path).slice(0, reached - (failureOf(game.run.execution) ? 1 : 0));
      return outcomes.some(({ edge }) => edge === rule);
    });
    if (taking.length === 0) return undefined;
    return {
      passed: true,
      message: `Right in all ${taking.length} games that test it.`,
      run: taking[0].run.spec,
    };
  }

  const answers: Answers = {
    printed: faultOf('printed') ?? {
      passed: true,
      message: printsRolls
        ? 'The printed sums and keys are right.'
        : 'It does not print every roll, so it was judged by the dice that it drew and its result.',
    },
  };
  for (const rule of TRANSITIONS) answers[rule] = faultOf(rule) ?? passOf(rule);
  return answers;
}
