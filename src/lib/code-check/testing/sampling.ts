// For dice that cannot be chosen: judges many runs, and the dice that luck gave them.
import { range } from '../../base/collections.ts';
import type { SourceFacts } from '../../cpp/source-facts.ts';
import { addUp, FACES, PAIRS } from '../../dice/source.ts';
import { FACE_HINT, type DieTest } from './calibration.ts';
import type { Fault, Finding, Judge, Judged, Suite } from './rules.ts';
import { valuesOf, wasPrompted, type Runner, type TestRun } from './runner.ts';

const OWN_GENERATOR =
  /^(mt19937|minstd_rand|ranlux|knuth_b|random_device|default_random_engine|\w+_distribution)/;
/** Fair dice pass this chi-square all but 4 times in a billion, with 10 degrees of freedom or fewer. */
const MOST_CHI_SQUARE = 60;
const FEWEST_ROLLS = 100;
/** This many parts running with the same dice are no luck. */
const FEWEST_REPEATS = 10;
/** If this many runs are all alike, so will the rest be. */
const FIRST_RUNS = 12;
const MOST_STEPS = 20_000_000;
/** Reading a prompt takes about as long as this many. */
const STEPS_PER_ANSWER = 10_000;

export const hasOwnGenerator = ({ words }: SourceFacts): boolean =>
  [...words.keys()].some((word) => OWN_GENERATOR.test(word));

const outcomeOf = (run: TestRun): string => run.execution.terminal + valuesOf(run).join();

const workOf = ({ execution, spec, given }: TestRun): number =>
  execution.steps + STEPS_PER_ANSWER * Math.max((spec.input?.length ?? 0) - given, 0);

export interface Sample {
  readonly judged: readonly Judged[];
  readonly judge?: Judge;
  /** Of the dice themselves. They come before any other. */
  readonly findings: readonly Finding[];
  /** Why a rule was not seen. */
  readonly unseen: Fault;
}

function unchanging(run: TestRun): Fault {
  const { spec, execution } = run;
  const thrown = execution.exceptions.at(0)?.message;
  if (spec.call)
    return {
      run: spec,
      message: `${spec.call.name} always returns ${valuesOf(run)[0] ?? 'nothing'}.`,
      hint: 'Each call should work out a new face from rand(), and return it.',
    };
  return execution.calls.some(({ kind }) => kind === 'rand')
    ? {
        run: spec,
        message:
          'It prints the same thing whatever rand() gives, so the dice that it rolls are not the ones that it reads.',
        hint: 'Follow one roll from rand() to the line that prints it. Where is it kept, and is that what is read?',
      }
    : {
        run: spec,
        message: `It never rolls a die: rand() is not called${thrown ? `, and “${thrown}” is thrown` : ''}.`,
        hint: 'Step from the top of main. Which line should roll the dice, and why is it not reached?',
      };
}

/** Undefined if there are too few rolls to tell, and null if they are fair. */
function unfairness(sums: readonly number[], dicePerRoll: number): Fault | null | undefined {
  if (sums.length < FEWEST_ROLLS) return undefined;
  const fair = dicePerRoll === 1 ? FACES : PAIRS.map(addUp);
  const cells = [...new Set(fair)]
    .map((sum) => {
      const [ways, seen] = [fair, sums].map((all) => all.filter((other) => other === sum).length);
      const expected = (sums.length * ways) / fair.length;
      return { sum, expected, seen, excess: (seen - expected) ** 2 / expected };
    })
    .sort((a, b) => b.excess - a.excess);
  const absent = cells.find(({ seen, expected }) => seen === 0 && expected > 22);
  if (!absent && addUp(cells.map(({ excess }) => excess)) <= MOST_CHI_SQUARE) return null;
  const { sum, seen, expected } = absent ?? cells[0];
  return {
    message: `The dice are not fair: ${sum} came up ${seen} times in ${sums.length} rolls, where fair dice give it about ${Math.round(expected)} times.`,
    hint:
      dicePerRoll === 1
        ? FACE_HINT
        : 'Roll two dice separately, each equally likely to be 1 to 6, and add them.',
  };
}

export function sample(runner: Runner, suite: Suite, die: DieTest, source: SourceFacts): Sample {
  const {
    play,
    runs: [fewest, most],
    reseeds,
  } = suite.sampled;
  const runs: TestRun[] = [];
  const isFixed = (): boolean => runs.every((run) => outcomeOf(run) === outcomeOf(runs[0]));
  const isSpent = (): boolean => addUp(runs.map(workOf)) > MOST_STEPS;
  // Far apart, since some engines start alike from neighbouring seeds.
  const next = (): TestRun =>
    runner.run({
      ...play(runs.length),
      seed: runs.length + 1,
      time: 1e9 + (Math.imul(runs.length + 1, 2654435761) >>> 2),
    });
  for (const index of range(1, fewest))
    if (index <= FIRST_RUNS || !(isFixed() || isSpent())) runs.push(next());

  const hasDice = suite.rules.some(({ id }) => id === die.rule);
  const isBlind =
    !hasOwnGenerator(source) && (source.words.has('rand') || !runner.reader.rolls(outcomeOf(runs[0])));
  if (hasDice && isFixed() && isBlind && !wasPrompted(runs[0]))
    return {
      judged: [],
      findings: [{ ...unchanging(runs[0]), rule: die.rule }],
      unseen: { message: 'Not tested, because the dice do not work.' },
    };

  const judge = suite.sampled.judge(runs);
  if (typeof judge !== 'function') return { judged: [], findings: [], unseen: judge };
  const judged = runs.map((run) => ({ ...judge(run), run }));
  const isSeen = ({ id }: { id: string }): boolean =>
    id === die.rule || judged.some(({ shows }) => shows.includes(id));
  const isSettled = (): boolean =>
    suite.rules.every(isSeen) || judged.some(({ findings }) => findings.length > 0);
  while (runs.length < most && !isSettled() && !isSpent()) {
    runs.push(next());
    judged.push({ ...judge(runs[runs.length - 1]), run: runs[runs.length - 1] });
  }

  const unseen = {
    message: isFixed()
      ? 'The dice cannot be chosen, and every run plays the same game.'
      : `The dice cannot be chosen, and the output of ${runs.length} runs does not settle this.`,
    hint: 'Print every roll and the result, or roll each die with rand() % 6 + 1.',
  };
  const distinct = [...new Map(judged.map((one) => [outcomeOf(one.run), one])).values()];
  const repeats = addUp(distinct.map(({ parts = [] }) => Math.max(parts.length - 1, 0)));
  if (reseeds && repeats >= FEWEST_REPEATS && judged.every(({ parts }) => new Set(parts).size <= 1)) {
    const message =
      'The same dice come up again and again in one run, so the generator is seeded again each time.';
    const hint = 'Make and seed the generator once, and let every roll use that one.';
    return {
      judged,
      unseen,
      findings: [{ rule: reseeds, mistake: 'reseed-every-roll', message, hint, run: runs[0].spec }],
    };
  }
  // A broken rule can hide rolls, and then those that are left say nothing of the dice.
  const isSound = judged.every(({ findings }) => findings.length === 0);
  const unfair =
    hasDice && isSound
      ? unfairness(
          distinct.flatMap(({ sums = [] }) => sums),
          die.dicePerRoll,
        )
      : undefined;
  if (unfair === null) judged[0] = { ...judged[0], shows: [...judged[0].shows, die.rule] };
  return { judged, judge, unseen, findings: unfair ? [{ ...unfair, rule: die.rule }] : [] };
}
