// For dice that cannot be chosen: judges the output of many games.
import { listOf } from '../../../base/words.ts';
import { FACE_HINT, RESEEDED_HINT } from '../../../code-check/common-checks.ts';
import { allUntested, fail, pass, untested, type Fault, type Rule } from '../../../code-check/grading.ts';
import type { Check } from '../../../code-check/report.ts';
import { timeFor } from '../../../code-check/run-spec.ts';
import { FACES } from '../../../dice/source.ts';
import type { MistakeId } from '../../../output-check/mistakes.ts';
import { DIE, RULES } from './rules.ts';
import { factsOf, type Runner } from './runner.ts';

const STRATEGIES = ['rrh', 'rh', 'hrrrh', 'rrrrh'];
const MOVES = 150;
const [FEWEST_GAMES, MOST_GAMES] = [12, 80];
const EVERY_RULE: readonly (Rule & { mistake?: MistakeId; banked?: number })[] = [
  { ...DIE, mistake: 'face-out-of-range' },
  ...RULES,
];

const movesFor = (game: number): string => ''.padEnd(MOVES, STRATEGIES[game % STRATEGIES.length]);

function failing(broken: Rule, fault: Fault): Check[] {
  return EVERY_RULE.map((rule) =>
    rule.id === broken.id
      ? fail(rule, fault)
      : untested(rule, `Not tested until this check passes: ${broken.title}.`),
  );
}

/** The same clock gives the same dice, so invalid choices between the moves must leave the game as it was. */
function invalidChoiceFault(runner: Runner): Fault | undefined {
  const [plain, mixed] = [movesFor(0), movesFor(0).replaceAll('r', 'rx')].map((moves) =>
    runner.run({ input: runner.inputFor(moves), time: timeFor(0) }),
  );
  const [before, after] = [plain, mixed].map(({ execution }) =>
    factsOf(execution.stdout)
      .filter(({ role }) => role === 'die' || role === 'turnsTaken')
      .map(({ value }) => value)
      .join(),
  );
  return before === after
    ? undefined
    : { message: 'Typing x between the moves changes the game.', hint: RULES.at(-1)?.hint, run: mixed.spec };
}

export function unscriptedChecks(runner: Runner): Check[] {
  const [faces, totals, covered] = [new Set<number>(), new Set<number>(), new Set<string>()];
  const seen = ({ edges = [], banked }: (typeof EVERY_RULE)[number]): boolean =>
    edges.every((edge) => covered.has(edge)) && (banked === undefined || totals.has(banked));
  let [games, varied] = [0, false];
  for (; games < (EVERY_RULE.every(seen) ? FEWEST_GAMES : MOST_GAMES); games++) {
    const { spec, execution } = runner.run({
      input: runner.inputFor(movesFor(games)),
      seed: games + 1,
      time: timeFor(games),
    });
    if (runner.failedRuns.length > 0)
      return allUntested(EVERY_RULE, 'Not tested, because a run did not reach its end.');
    const report = runner.checkRun(execution.stdout);
    if (report.verdict === 'violation')
      return failing(EVERY_RULE.find(({ mistake }) => mistake && mistake === report.mistake) ?? RULES[0], {
        ...report,
        run: spec,
      });
    const rolled = report.games.flat().map(({ sum }) => sum);
    varied ||= new Set(rolled).size > 1;
    rolled.forEach((face) => faces.add(face));
    report.covered.forEach((edge) => covered.add(edge));
    for (const { role, value } of factsOf(execution.stdout)) if (role === 'total') totals.add(value);
  }
  if (faces.size === 0)
    return allUntested(EVERY_RULE, 'The dice could not be scripted, nor read from the output.');
  if (!varied && faces.size > 1)
    return failing(DIE, {
      message: 'Every roll of a game is the same, so the generator is seeded again for each one.',
      hint: RESEEDED_HINT,
      mistake: 'reseed-every-roll',
      run: runner.runs.at(-1)?.spec,
    });
  const absent = FACES.filter((face) => !faces.has(face));
  if (absent.length > 0)
    return failing(DIE, {
      message: `In ${games} games, the die never shows ${listOf(absent, 'and')}.`,
      hint: FACE_HINT,
    });
  const invalid = invalidChoiceFault(runner);
  return EVERY_RULE.map((rule) => {
    if (invalid && rule.id === 'invalid-choice') return fail(rule, invalid);
    return seen(rule)
      ? pass(rule, `The output of ${games} games follows the rule.`)
      : untested(rule, `The output of ${games} games does not show this case.`);
  });
}
