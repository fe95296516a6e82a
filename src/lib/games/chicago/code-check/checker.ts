import type { Candidate, CodeChecker, Findings } from '../../../code-check/checker.ts';
import { seedingFindings, UNSCRIPTED } from '../../../code-check/common-checks.ts';
import { allUntested, fail, pass, untested, type Rule } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { drawsIn, hitLimit } from '../../../code-check/run-spec.ts';
import { CHAMPIONSHIP_RULES, championshipChecks } from './championship.ts';
import { dieChecks } from './die.ts';
import { GAME_RULES, gameFindings } from './game.ts';
import { handoutChecks, handoutNotes, type FunctionName } from './handout.ts';
import { Runner } from './runner.ts';
import { TURN_RULES, turnChecks } from './turn.ts';

const MAIN: Rule = { id: 'runs-to-end', title: 'main does not crash or hang' };
/** With this many dice rolled, a run that was stopped may only have been a very long test. */
const LONG_RUN = 10_000;

/** The handout does not say what main does, so it may ask for anything. It is given a number of games. */
function mainCheck(runner: Runner): Check {
  if (!runner.candidate.program.hasMain)
    return untested(
      MAIN,
      'There is no main yet, so your functions were tested one by one. A whole program needs int main().',
    );
  if (runner.stuck) return untested(MAIN, 'Not tested, because one of the functions does not end.');
  const { execution, fault, spec } = runner.run({ seed: 1, input: ['2\n', '2\n'] });
  if (!fault || execution.ending.kind === 'waiting-for-input')
    return pass(MAIN, 'It neither crashed nor hung.', spec);
  if (hitLimit(execution) && drawsIn(execution) > LONG_RUN)
    return untested(
      MAIN,
      'main was still rolling dice when it was stopped. Either its loop never ends, or it plays thousands of games: try fewer.',
    );
  return fail(MAIN, fault);
}

function check(candidate: Candidate): Findings {
  const runner = new Runner(candidate);
  let blocker: FunctionName | undefined;
  /** Each function calls the one before it, so it can be tested only if that one works. */
  function stage(name: FunctionName, rules: readonly Rule[], test: () => Check[]): Check[] {
    if (blocker)
      return (
        runner.refusal(name, rules) ?? allUntested(rules, `Not tested until ${blocker} passes its checks.`)
      );
    const checks = test();
    if (!checks.every(({ passed }) => passed)) blocker = name;
    return checks;
  }

  let tie: ReturnType<typeof gameFindings>['tie'];
  const die = stage('rollDie', [], () => dieChecks(runner));
  const functions = [
    ...die,
    ...stage('playerTurn', TURN_RULES, () => turnChecks(runner)),
    ...stage('playerVSplayer', GAME_RULES, () => {
      const found = gameFindings(runner);
      tie = found.tie;
      return found.checks;
    }),
    ...stage('worldChampionship', CHAMPIONSHIP_RULES, () => championshipChecks(runner, tie)),
  ];
  const main = mainCheck(runner);
  // The first run is the one that is asked whether it ever seeds.
  const mainFirst = runner.runs.toSorted(
    (a, b) => Number(Boolean(a.spec.call)) - Number(Boolean(b.spec.call)),
  );
  const seeding = seedingFindings(mainFirst, runner.dice.discarded);
  return {
    checks: [...functions, main, ...handoutChecks(candidate), seeding.check],
    notes: [
      ...(die[0].passed && !runner.raw ? [UNSCRIPTED] : []),
      ...runner.notes.values(),
      ...seeding.notes,
      ...handoutNotes(candidate.source),
    ],
    dice: runner.dice,
  };
}

export const checker: CodeChecker = {
  resemblance(files, { words, code }) {
    const names = [...words.keys()].map((word) => word.toLowerCase().replaceAll('_', ''));
    if (names.includes('playervsplayer') || names.includes('worldchampionship')) return 10;
    const text = [...code.values()].join('\n');
    const otherGame =
      words.has('roll_all') || words.has('hold_turn') || /\bhold\b/i.test(text) || words.has('key');
    if (otherGame) return 0;
    if (/round score/i.test(text) || (names.includes('playerturn') && words.has('round'))) return 8;
    // The first step of the assignment is rollDie alone.
    const named = files.some(({ name, text }) => /chicago/i.test(name + text));
    return named || (words.has('rollDie') && !/\b(wins?|won|lose|lost)\b/i.test(text)) ? 5 : 0;
  },
  mayLackMain: true,
  diceCheck: 'roll-die',
  check,
};
