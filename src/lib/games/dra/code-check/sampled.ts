// For dice that cannot be scripted: judges the output of many runs.
import type { Fault } from '../../../code-check/grading.ts';
import type { SourceFacts } from '../../../cpp/source-facts.ts';
import type { OutputReport } from '../../../output-check/report.ts';
import { chanceOfRoll, RESEEDED } from '../../../output-check/reseeding.ts';
import { outcomeOf, SUMS } from '../table.ts';
import { failed, TRANSITIONS, type Answer, type Answers, type RuleName } from './checks.ts';
import type { CountedRun, Runner } from './runner.ts';

export const SAMPLE_SIZE = 300;
/** Fair dice pass this chi-square, with 10 degrees of freedom, all but 4 times in a billion. */
const MOST_CHI_SQUARE = 60;
/** Fewer different outputs than this are a few games repeated, and no sample of the dice. */
const FEWEST_DISTINCT = 20;
const OWN_GENERATOR =
  /^(mt19937|minstd_rand|ranlux|knuth_b|random_device|default_random_engine|\w+_distribution)/;
const UNSETTLED_HINT = 'Print every roll and the result, or roll each die with rand() % 6 + 1.';

interface Sampled {
  readonly run: CountedRun;
  readonly report: OutputReport;
}

export interface SampleFindings {
  readonly answers: Answers;
  readonly untested: Fault;
  readonly reseeded?: Fault;
}

function sample(runner: Runner): Sampled[] {
  return Array.from({ length: SAMPLE_SIZE }, (_, i) => {
    // Far apart, since some engines start alike from neighbouring seeds.
    const time = 1_000_000_000 + (Math.imul(i + 1, 2654435761) >>> 2);
    const run = runner.run({ seed: i + 1, time });
    return { run, report: runner.candidate.checkOutput(run.execution.terminal) };
  });
}

const distinctOutputs = (all: readonly Sampled[]): number =>
  new Set(all.map(({ run }) => run.execution.terminal)).size;

function fairness(all: readonly Sampled[]): Answer | undefined {
  if (distinctOutputs(all) < FEWEST_DISTINCT) return undefined;
  const sums = all.flatMap(({ report }) => report.games.flat().map(({ sum }) => sum));
  if (sums.length < SAMPLE_SIZE) return undefined;
  const cells = SUMS.map((sum) => {
    const expected = sums.length * chanceOfRoll({ sum });
    const seen = sums.filter((other) => other === sum).length;
    return { sum, expected, seen, excess: (seen - expected) ** 2 / expected };
  }).sort((a, b) => b.excess - a.excess);
  if (cells.reduce((total, { excess }) => total + excess, 0) <= MOST_CHI_SQUARE)
    return {
      passed: true,
      message: `The sums of ${sums.length} rolls are spread as those of two fair dice are.`,
    };
  const [{ sum, seen, expected }] = cells;
  return failed({
    message: `The dice are not fair: ${sum} came up ${seen} times in ${sums.length} rolls, where two dice give it about ${Math.round(expected)} times.`,
    hint: 'Roll two dice separately, each equally likely to be 1 to 6, and add them.',
  });
}

/** For scripted dice whose formula is not known exactly. */
export function sampledFairness(runner: Runner): Answer | undefined {
  return fairness(sample(runner));
}

function ruleBroken({ mistake, replay, message }: OutputReport): RuleName {
  if (mistake === 'face-out-of-range') return 'dice';
  if (mistake === 'wrong-sum' || /^The key (is printed|has changed)/.test(message)) return 'printed';
  let key: number | undefined;
  let rule: RuleName = 'printed';
  for (const { sum } of replay?.rolls.filter((roll) => SUMS.includes(roll.sum)) ?? []) {
    const outcome = outcomeOf(key, sum);
    [key, rule] = [outcome.key, outcome.edge as RuleName];
    if (outcome.result) break;
  }
  return rule;
}

/** The shortest run that shows the commonest mistake, for each rule that is broken. */
function faultsIn(all: readonly Sampled[]): Answers {
  const wrong = all
    .filter(({ report }) => report.verdict === 'violation' || report.mistake === 'no-verdict')
    .sort((a, b) => a.report.games.flat().length - b.report.games.flat().length);
  const count = (id?: string): number =>
    id ? wrong.filter(({ report }) => report.mistake === id).length : 0;
  const ids = [...new Set(wrong.map(({ report }) => report.mistake))].sort((a, b) => count(b) - count(a));
  const root = ['face-out-of-range', 'wrong-sum', 'key-overwritten', 'no-loop'].find(count) ?? ids.at(0);
  const answers: Answers = {};
  for (const { run, report } of wrong.filter((one) => one.report.mistake === root)) {
    const sums = report.replay?.rolls.map(({ sum }) => sum).join(', ');
    const message = `${sums ? `In a run that rolls ${sums}. ` : ''}${report.message}`;
    answers[ruleBroken(report)] ??= failed({ ...report, message, run: run.spec });
  }
  return answers;
}

function unchanging([{ run }]: readonly Sampled[]): Answer {
  const thrown = run.execution.exceptions.at(0)?.message;
  return failed({
    run: run.spec,
    ...(run.draws > 0
      ? {
          message:
            'It prints the same thing whatever rand() gives, so the dice that it rolls are not the ones that it reads.',
          hint: 'get_dice() returns copies, and rolling a copy changes nothing. Roll first, then fetch the dice, and print the result.',
        }
      : {
          message: `It never rolls a die: rand() is not called${thrown ? `, and “${thrown}” is thrown` : ''}.`,
          hint: 'Are two dice added before roll_all() is called, and does main call it?',
        }),
  });
}

export function judgeSampled(runner: Runner, source: SourceFacts): SampleFindings {
  const all = sample(runner);
  const hasEngine = [...source.words.keys()].some((word) => OWN_GENERATOR.test(word));
  const isFixed = distinctOutputs(all) === 1;
  if (isFixed && !hasEngine && (source.words.has('rand') || all[0].report.games.length === 0))
    return {
      answers: { dice: unchanging(all) },
      untested: { message: 'Not tested, because the dice do not work.' },
    };

  const reports = all.map(({ report }) => report);
  if (!isFixed && !showsEveryRoll(reports))
    return {
      answers: {},
      untested: {
        message:
          'The dice cannot be scripted, and the output does not show every roll, so the rules could not be judged.',
        hint: UNSETTLED_HINT,
      },
    };

  const combined = runner.candidate.combine(reports);
  const faults = faultsIn(all);
  const isSound = Object.keys(faults).length === 0;
  const unclear = all.find(({ report }) => report.verdict !== 'consistent')?.report;
  const reseeded =
    combined.mistake === RESEEDED.mistake && !isFixed
      ? {
          message: RESEEDED.message,
          mistake: RESEEDED.mistake,
          hint: 'Seed one generator once, and use it for every roll.',
          run: all[0].run.spec,
        }
      : undefined;
  const answers: Answers = {};
  if (!isSound || !unclear) {
    const message = `No fault in the output of ${SAMPLE_SIZE} runs.`;
    for (const rule of TRANSITIONS) {
      const shown = all.find(({ report }) => report.covered.includes(rule));
      if (shown) answers[rule] = { passed: true, message, run: shown.run.spec };
    }
    if (isSound) answers.printed = { passed: true, message };
    if (isSound && !reseeded) answers.dice = fairness(all);
  }
  const untested = isFixed
    ? {
        message: 'The dice cannot be scripted, and every run plays the same game.',
        hint: 'Seed your generator from the clock, or use rand().',
      }
    : {
        message:
          `The dice cannot be scripted, and the output of ${SAMPLE_SIZE} runs does not settle this. ${(isSound && unclear?.message) || ''}`.trim(),
        hint: UNSETTLED_HINT,
      };
  return { answers: { ...answers, ...faults }, untested, reseeded };
}

/** "Roll 1" in every run counts the rolls, and is not one. */
export function firstRollsVary(reports: readonly OutputReport[]): boolean {
  return new Set(reports.flatMap(({ games }) => games.at(0)?.at(0)?.sum ?? [])).size > 2;
}

/** A correct game looks wrong if only its first, last or later rolls are printed. */
export function showsEveryRoll(reports: readonly OutputReport[]): boolean {
  const counts = reports.map(({ games }) => games.flat().length);
  // One game in three ends on its first roll.
  const silent = counts.filter((count) => count === 0).length;
  return firstRollsVary(reports) && counts.some((count) => count > 1) && silent < reports.length / 4;
}
