import { srand, type Rand } from './generators.ts';
import type { RngId } from './platforms.ts';

/** `rand() % modulus + offset` */
export interface Formula {
  readonly modulus: number;
  readonly offset: number;
}

export const FAIR_DIE: Formula = { modulus: 6, offset: 1 };

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export type Pair = readonly [number, number];
export const PAIRS: readonly Pair[] = FACES.flatMap((a) => FACES.map((b): Pair => [a, b]));
export const isFace = (value: number): boolean => value >= 1 && value <= 6;
export const addUp = (numbers: readonly number[]): number => numbers.reduce((sum, one) => sum + one, 0);

/** Faces that stand in for a roll of which only the sum is known. */
export const facesMaking = (sum: number, count: number): number[] =>
  Array.from({ length: count }, (_, i) => Math.floor((sum + i) / count));

export interface Draw {
  readonly face: number;
  /** How `rand()` gave the face; absent for a typed die. */
  readonly working?: Formula & { readonly raw: number };
}

/** Where faces come from: a seeded `rand()`, or real dice that someone typed in. */
export interface DiceSource {
  draw(formula: Formula): Draw;
  /** Calls `srand` again with the same seed. */
  restart(): void;
  clone(): DiceSource;
}

/** The typed dice have all been used. */
export class OutOfDice extends Error {}

function seededSource(start: Rand, rand: Rand): DiceSource {
  return {
    draw({ modulus, offset }: Formula): Draw {
      const raw = rand.next();
      return { face: (raw % modulus) + offset, working: { raw, modulus, offset } };
    },
    restart(): void {
      rand = start.clone();
    },
    clone: (): DiceSource => seededSource(start, rand.clone()),
  };
}

function typedSource(faces: readonly number[], used: number): DiceSource {
  return {
    draw(): Draw {
      if (used === faces.length) throw new OutOfDice();
      return { face: faces[used++] };
    },
    restart(): void {
      used = 0;
    },
    clone: (): DiceSource => typedSource(faces, used),
  };
}

export function diceSource(rng: RngId, seed: number, dice?: readonly number[]): DiceSource {
  if (dice) return typedSource(dice, 0);
  const start = srand(rng, seed);
  return seededSource(start, start.clone());
}
