// Finds out how a program turns rand() into dice, so that they can be scripted.
import type { Fault } from '../../../code-check/grading.ts';
import type { DiceUse } from '../../../code-check/report.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import { placeOf } from '../../../cpp/listing.ts';
import type { SourceFacts } from '../../../cpp/source-facts.ts';
import { FACES, isFace, PAIRS } from '../../../dice/source.ts';
import { badFace } from '../../../output-check/findings.ts';
import { outcomeOf, SUMS } from '../table.ts';
import { announced, announcesResult, statementsIn } from './announcements.ts';
import { constant, firstRollPositions, scriptFor, withLaterRolls, type Scripting } from './draw-positions.ts';
import { findFormula, mayRearrangeFaces } from './formula.ts';
import { exited, wantsMoreDice, type CountedRun, type Runner } from './runner.ts';

export interface DiceFindings {
  readonly use: DiceUse;
  /** Absent if the dice are faulty, or cannot be scripted. */
  readonly scripting?: Scripting;
  /** How the faces are known. A `guess` must never be the ground for a failure. */
  readonly evidence?: 'printed' | 'formula' | 'guess';
  readonly fault?: Fault;
  readonly notes?: readonly CodeNote[];
}

/** A run in which every draw is the same value. */
interface Trial {
  readonly raw: number;
  readonly run: CountedRun;
  readonly face?: number;
  readonly complains: boolean;
}

const COMPLAINT = /range|invalid|illegal|impossible|\bbad|\bface|between|must be/i;
const FORMULA_HINT =
  'rand() % 6 gives 0 to 5. List every value that your formula can give: it should be 1 to 6.';
const TWO_DICE_HINT =
  'Two dice make 7 six times as often as 2. Roll each die with its own rand(), and add the two values.';

function trial(runner: Runner, raw: number): Trial {
  const run = runner.runRaw(constant(raw));
  const { terminal, exceptions, calls } = run.execution;
  const roll = runner.candidate.checkOutput(terminal.slice(0, 6000)).games.at(0)?.at(0);
  const [a, b] = roll?.faces ?? (roll ? [roll.sum / 2, roll.sum / 2] : []);
  const drawer = calls.find(({ kind }) => kind === 'rand')?.stack.at(-1)?.name;
  // Some programs throw to announce a result.
  const complains =
    run.draws > 0 &&
    exceptions.some(
      ({ type, message, stack, outputLength }) =>
        (stack.at(-1)?.name === drawer && drawer !== 'main') ||
        COMPLAINT.test(`${type} ${message} ${terminal.slice(outputLength, outputLength + 200)}`),
    ) &&
    !announcesResult(runner.printedAfter(run, run.draws));
  return { raw, run, complains, face: a === b && Number.isInteger(a) ? a : undefined };
}

function impossible(message: string, { raw, run }: Trial, face: number = (raw % 6) + 1): Fault {
  const script = { raw: constant(raw).slice(0, run.draws), faces: constant(face).slice(0, run.draws) };
  return { ...badFace({ line: 0 }, message), run: { ...run.spec, script } };
}

const showing = (face: number, at: Trial): Fault =>
  impossible(
    `When rand() gives ${at.raw}, a die comes up ${face}. Every face should be from 1 to 6.`,
    at,
    face,
  );

function abandoned(at: Trial): Fault {
  const { message, stack } = at.run.execution.exceptions[0];
  const frame = stack.at(-1);
  const text = `When rand() gives ${at.raw}, ${frame?.name ?? 'the program'} throws${message && ` (“${message}”)`} and the game is not finished. Good dice never fail a range check.`;
  return { ...impossible(text, at), place: placeOf(frame) };
}

export function findDice(runner: Runner, source: SourceFacts): DiceFindings {
  const { mapping, raws } = findFormula(runner);
  const unknown: DiceUse = { mapping: 'unknown', discarded: 0 };
  const trials = raws.map((raw) => trial(runner, raw));
  const thrown = trials.find(({ complains, run }) => complains && !wantsMoreDice(run));
  if (thrown) return { use: { mapping, discarded: 0 }, fault: abandoned(thrown) };

  const isRedrawn = ({ run, face, complains }: Trial): boolean =>
    wantsMoreDice(run) && (complains || (face === undefined && raws.length > 6));
  const kept = trials.filter((one) => !isRedrawn(one));
  const keptRaws = kept.map(({ raw }) => raw);
  const positions = firstRollPositions(runner, keptRaws);
  if (positions.length === 0) return { use: unknown };
  const use: DiceUse = { mapping, discarded: positions[0] };
  const unscripted = { use: { ...use, mapping: unknown.mapping } };
  const isExact = mapping !== 'unknown';
  if (positions.length === 1) {
    const message = 'Only one rand() decides a roll, so the sums do not come up as those of two dice do.';
    return isExact ? { use, fault: { message, hint: TWO_DICE_HINT, run: kept[0].run.spec } } : unscripted;
  }

  // A number that stays the same whatever is drawn is not a die.
  const printed =
    kept.every(({ face }) => face !== undefined) && new Set(kept.map(({ face }) => face)).size > 2;
  const mayRearrange = mayRearrangeFaces(source);
  let faces: readonly (number | undefined)[];
  if (printed) faces = kept.map(({ face }) => face);
  else if (!isExact) return unscripted;
  else if (kept.length === 6) faces = silentFaces(runner, { raws: keptRaws, positions }, mayRearrange);
  else if (kept.length % 6 === 0 || (kept.length < 6 && raws.length > 6)) return unscripted;
  else {
    const message = `A die has ${kept.length} equally likely values, not 6.`;
    const fault = impossible(message, kept[kept.length - 1]);
    return { use, fault: kept.length > 6 ? fault : { message, hint: FORMULA_HINT, run: fault.run } };
  }

  const bad = faces.findIndex((face) => !isFace(face ?? 1));
  if (bad >= 0) return { use, fault: showing(faces[bad] ?? 0, kept[bad]) };
  const ways = FACES.map((face) => faces.filter((other) => other === face).length);
  const rarest = ways.indexOf(Math.min(...ways)) + 1;
  if (isExact && new Set(ways).size > 1) {
    const message = `The dice are not fair: a ${rarest} ${ways.includes(0) ? 'never comes up' : 'comes up too seldom'}.`;
    return { use, fault: { message, hint: FORMULA_HINT } };
  }
  if (ways.includes(0)) return unscripted;

  const message =
    'Some draws fail your range check and are rolled again. The dice that count are still fair.';
  return {
    use,
    scripting: withLaterRolls(runner, {
      raws: FACES.map((face) => keptRaws[faces.indexOf(face)]),
      positions,
    }),
    evidence: printed ? 'printed' : mayRearrange ? 'guess' : 'formula',
    notes: trials.some(({ complains }) => complains) ? [{ id: 'redrawn', message }] : [],
  };
}

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, i) => permutations(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
}

/** The face that each of six values gives. The usual order wins unless another explains every first roll. */
export function silentFaces(runner: Runner, scripting: Scripting, mayRearrange: boolean): readonly number[] {
  const seen = PAIRS.map((pair) => {
    const run = runner.run(scriptFor(scripting, [pair]));
    const result = announced(statementsIn(runner.printedAfter(run, run.draws)));
    return { ended: exited(run), won: typeof result === 'object' ? result.won : undefined };
  });
  const explains = (faces: readonly number[]): boolean =>
    PAIRS.every(([a, b], i) => {
      const sum = faces[a - 1] + faces[b - 1];
      // What it does with an impossible sum says nothing.
      if (!SUMS.includes(sum)) return true;
      const { result } = outcomeOf(undefined, sum);
      const { ended, won = result === 'win' } = seen[i];
      return result ? ended && won === (result === 'win') : !ended;
    });
  const offByOne = [-1, 1].map((shift) => FACES.map((face) => face + shift));
  // First rolls cannot tell 3 from 4, so the likeliest orders go first.
  const rearranged = mayRearrange ? [FACES.toReversed(), ...permutations(FACES)] : [];
  return [FACES, ...rearranged, ...offByOne].find(explains) ?? FACES;
}
