import { srand, type Rand } from './generators.ts';
import type { Setup } from '../engine/setup.ts';

/** `rand() % modulus + offset` */
export interface Formula {
  readonly modulus: number;
  readonly offset: number;
}

export const FAIR_DIE: Formula = { modulus: 6, offset: 1 };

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

export function diceSource({ dice, rng, seed }: Pick<Setup, 'dice' | 'rng' | 'seed'>): DiceSource {
  if (dice) return typedSource(dice, 0);
  const start = srand(rng, seed);
  return seededSource(start, start.clone());
}
