// Which of a program's draws are its dice. A constructor that rolls makes draws that nothing uses.
import { range } from '../../../base/collections.ts';
import type { RunSpec } from '../../../code-check/report.ts';
import type { Pair } from '../../../dice/source.ts';
import { alike, exited, type Runner } from './runner.ts';

export const PROBE_LENGTH = 48;
const MOST_DISCARDED = 12;

export interface Scripting {
  /** A `rand()` value for each face, from 1. */
  readonly raws: readonly number[];
  /** The draws, from 0, that are the dice of the first rolls. Later rolls are spaced as the last two are. */
  readonly positions: readonly number[];
}

export const constant = (raw: number): number[] => Array<number>(PROBE_LENGTH).fill(raw);

function matters(runner: Runner, base: readonly number[], at: number, values: readonly number[]): boolean {
  const plain = runner.runRaw(base);
  return at < plain.draws && values.some((value) => !alike(plain, runner.runRaw(base.with(at, value))));
}

/** The first two draws that change anything. Fewer if its shortest game does not have two. */
export function firstRollPositions(runner: Runner, raws: readonly number[]): number[] {
  const values = raws.slice(0, 6);
  const shortest = Math.min(MOST_DISCARDED + 2, ...runner.runs.filter(exited).map(({ draws }) => draws));
  const positions: number[] = [];
  for (let at = 0; at < shortest && positions.length < 2; at++)
    if (values.some((value) => matters(runner, constant(value), at, values))) positions.push(at);
  return positions;
}

/** Adds the next two rolls, found in a game with a key of 6 and then 4s, where one die can make a 7 or the key. */
export function withLaterRolls(runner: Runner, { raws, positions: first }: Scripting): Scripting {
  const base = constant(raws[1]).with(first[0], raws[2]).with(first[1], raws[2]);
  const positions = [...first];
  while (positions.length < 6) {
    const next = positions[positions.length - 1] + 1;
    const ahead = range(next, next + MOST_DISCARDED / 2);
    positions.push(ahead.find((at) => matters(runner, base, at, [raws[4], raws[3]])) ?? next);
  }
  return { raws, positions };
}

function positionOf(positions: readonly number[], die: number): number {
  const last = positions.length - 1;
  if (die <= last) return positions[die];
  return (
    positionOf(positions, 4 + (die % 2)) + (Math.floor(die / 2) - 2) * (positions[last] - positions[last - 2])
  );
}

/** How many draws it takes to make this many rolls. */
export function drawsFor({ positions }: Scripting, rolls: number): number {
  return rolls === 0 ? 0 : positionOf(positions, 2 * rolls - 1) + 1;
}

export function scriptFor(scripting: Scripting, rolls: readonly Pair[]): RunSpec {
  const faces = Array<number>(drawsFor(scripting, rolls.length)).fill(0);
  rolls.flat().forEach((face, die) => (faces[positionOf(scripting.positions, die)] = face));
  return { script: { faces, raw: faces.map((face) => scripting.raws[(face || 1) - 1]) } };
}
