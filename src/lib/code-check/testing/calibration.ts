// Finds out how a program turns rand() into a face, so that its dice can be chosen.
import { range } from '../../base/collections.ts';
import { placeOf } from '../../cpp/listing.ts';
import { srand } from '../../dice/generators.ts';
import { FACES, isFace } from '../../dice/source.ts';
import type { DiceUse, RunSpec } from '../report.ts';
import { rawFor } from '../run-spec.ts';
import type { CodeNote } from '../submission/submission.ts';
import type { Fault } from './rules.ts';
import { alike, printedAfter, wantsMoreDice, type Play, type Runner, type TestRun } from './runner.ts';

/** How to see one game's dice. */
export interface DieTest {
  /** The id of the check that they are a fair 1 to 6. */
  readonly rule: string;
  readonly dicePerRoll: number;
  /** A play that rolls a few of them. */
  readonly play: Play;
  /** The face of its first die, in a run where every draw is the same. */
  faceIn(run: TestRun): number | undefined;
  /** For a program that shows no faces: those that six values must give, to judge by what it does with them. */
  silentFaces?(
    raws: readonly number[],
  ): { readonly faces: readonly number[]; readonly isGuess?: boolean } | undefined;
}

export interface Calibration {
  readonly mapping: DiceUse['mapping'];
  /** A `rand()` value for each face. Absent if the dice are faulty, or cannot be chosen. */
  readonly raws?: readonly number[];
  /** Such faces must never be the ground for a failure. */
  readonly isGuess?: boolean;
  readonly fault?: Fault & { readonly shownBy: TestRun };
  readonly notes?: readonly CodeNote[];
}

export const FACE_HINT =
  'What are the smallest and the largest values that your expression can give? They must be 1 and 6.';
const TWO_DICE_HINT =
  'Two dice make 7 six times as often as 2. Roll each die with its own rand(), and add the two values.';
const COMPLAINT = /range|invalid|illegal|impossible|\bbad|\bface|between|must be|wrong/i;
const [PROBES, PROBE_LENGTH] = [14, 48];
const MODULI = [5, 7, 4, 8, 9, 10, 11, 12, 13, 3, 2];
const UNSCRIPTED: Calibration = { mapping: 'unknown' };

const constant = (raw: number): number[] => Array<number>(PROBE_LENGTH).fill(raw);
type Roll = (raws: readonly number[]) => TestRun;

/** What it keeps of each value, found by changing the rest and seeing that nothing changes. It gives one value for each case, or else a sample. */
function findFormula(roll: Roll): { mapping: DiceUse['mapping']; raws: readonly number[] } {
  const random = srand('glibc', 1);
  const scripts = range(1, PROBES).map(() => constant(0).map(() => random.next()));
  const keepsOnly = (reduce: (raw: number) => number): boolean =>
    scripts.every((raws) => alike(roll(raws), roll(raws.map(reduce))));
  const raws = FACES.map(rawFor);
  if (keepsOnly((raw) => raws[raw % 6])) return { mapping: 'modulo', raws };
  if (keepsOnly((raw) => raws[Math.floor((raw / 2 ** 31) * 6)])) return { mapping: 'scaled', raws };
  const modulus = MODULI.find((candidate) => keepsOnly((raw) => raw % candidate));
  return modulus
    ? { mapping: 'modulo', raws: range(0, modulus - 1) }
    : { mapping: 'unknown', raws: scripts[0] };
}

/** Whether its own range check refused a die. Some programs throw to announce a result. */
function complains({ reader }: Runner, run: TestRun): boolean {
  const { terminal, exceptions } = run.execution;
  const drawer = run.dice.at(0)?.stack.at(-1)?.name;
  return (
    run.dice.length > 0 &&
    exceptions.some(
      ({ type, message, stack, outputLength }) =>
        (stack.at(-1)?.name === drawer && drawer !== 'main') ||
        COMPLAINT.test(`${type} ${message} ${terminal.slice(outputLength, outputLength + 200)}`),
    ) &&
    !reader.result(printedAfter(run, run.dice.length))
  );
}

/** Which of the first draws change anything. */
function decidingDice(roll: Roll, raws: readonly number[], wanted: number): number[] {
  const values = raws.slice(0, 6);
  const matters = (at: number): boolean =>
    values.some((value) => {
      const plain = roll(constant(value));
      return (
        at < plain.dice.length && values.some((other) => !alike(plain, roll(constant(value).with(at, other))))
      );
    });
  const shortest = Math.min(...values.map((value) => roll(constant(value)).dice.length), 14);
  const deciding: number[] = [];
  for (let at = 0; at < shortest && deciding.length < wanted; at++) if (matters(at)) deciding.push(at);
  return deciding;
}

export function calibrate(runner: Runner, test: DieTest): Calibration {
  const roll: Roll = (raws) => runner.run({ ...test.play, raws });
  if (roll(constant(rawFor(1))).dice.length === 0) return UNSCRIPTED;
  const { mapping, raws } = findFormula(roll);
  const trials = raws.map((raw) => {
    const run = roll(constant(raw));
    const face = test.faceIn(run);
    return { raw, run, face, isRefused: !isFace(face ?? 0) && complains(runner, run) };
  });
  type Trial = (typeof trials)[number];
  function faulty({ run, face }: Trial, message: string, more: Partial<Fault> = {}): Calibration {
    const { script } = run.spec;
    const faces = script?.faces.map((given) => given && (face ?? given)) ?? [];
    const spec: RunSpec = { ...run.spec, script: script && { ...script, faces } };
    return { mapping, fault: { message, hint: FACE_HINT, run: spec, shownBy: run, ...more } };
  }
  const outOfRange = { mistake: 'face-out-of-range' } as const;

  const thrown = trials.find(({ isRefused, run }) => isRefused && !wantsMoreDice(run));
  if (thrown) {
    const { message, stack } = thrown.run.execution.exceptions[0];
    const what = `${stack.at(-1)?.name ?? 'the program'} throws${message && ` (“${message}”)`} and the game is not finished`;
    const place = placeOf(stack.at(-1));
    return trials.every(({ isRefused }) => isRefused)
      ? faulty(thrown, `Whatever rand() gives, ${what}.`, {
          place,
          hint: 'Try the test that leads to this throw by hand, with good dice.',
        })
      : faulty(thrown, `When rand() gives ${thrown.raw}, ${what}. Good dice never fail a range check.`, {
          ...outOfRange,
          place,
        });
  }

  const isRedrawn = ({ run, face, isRefused }: Trial): boolean =>
    wantsMoreDice(run) && (isRefused || (face === undefined && raws.length > 6));
  const kept = trials.filter((one) => !isRedrawn(one));
  const keptRaws = kept.map(({ raw }) => raw);
  const deciding = decidingDice(roll, keptRaws, test.dicePerRoll);
  const isExact = mapping !== 'unknown';
  if (deciding.length > 0 && deciding.length < test.dicePerRoll && isExact) {
    const message = 'Only one rand() decides a roll, so the sums do not come up as those of two dice do.';
    return faulty({ ...kept[0], face: undefined }, message, { hint: TWO_DICE_HINT });
  }
  if (deciding.at(-1) !== test.dicePerRoll - 1 || deciding.length < test.dicePerRoll) return UNSCRIPTED;

  // A number that stays the same whatever is drawn is not a die.
  const varies = new Set(kept.flatMap(({ face }) => face ?? [])).size > 2;
  const impossible = (trial: Trial): Calibration =>
    faulty(
      trial,
      `When rand() gives ${trial.raw}, a die comes up ${trial.face}. Every face should be from 1 to 6.`,
      outOfRange,
    );
  const outside = kept.find(({ face }) => !isFace(face ?? 1));
  if (varies && outside) return impossible(outside);
  const isShown = varies && kept.every(({ face }) => face !== undefined);
  if (
    !isShown &&
    (!isExact || (kept.length !== 6 && (kept.length % 6 === 0 || (kept.length < 6 && raws.length > 6))))
  )
    return UNSCRIPTED;
  if (!isShown && kept.length !== 6)
    return faulty(
      kept[kept.length - 1],
      `A die has ${kept.length} equally likely values, not 6.`,
      kept.length > 6 ? outOfRange : {},
    );
  const silent = isShown ? undefined : test.silentFaces?.(keptRaws);
  const faces = isShown ? kept.map(({ face }) => face) : silent?.faces;
  if (!faces) return UNSCRIPTED;

  const bad = faces.findIndex((face) => !isFace(face ?? 1));
  if (bad >= 0) return impossible({ ...kept[bad], face: faces[bad] });
  const ways = FACES.map((face) => faces.filter((other) => other === face).length);
  const rarest = ways.indexOf(Math.min(...ways)) + 1;
  if (isExact && new Set(ways).size > 1)
    return faulty(
      kept[0],
      `The dice are not fair: a ${rarest} ${ways.includes(0) ? 'never comes up' : 'comes up too seldom'}.`,
      { run: undefined },
    );
  if (ways.includes(0)) return UNSCRIPTED;

  const message =
    'Some draws fail your range check and are rolled again. The dice that count are still fair.';
  return {
    mapping,
    raws: FACES.map((face) => keptRaws[faces.indexOf(face)]),
    isGuess: silent?.isGuess,
    notes: trials.some(({ isRefused }) => isRefused) ? [{ id: 'redrawn', message }] : [],
  };
}
