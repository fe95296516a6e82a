import { srand } from '../../dice/generators.ts';
import { PLATFORMS, type RngId } from '../../dice/platforms.ts';
import type { ReadRoll } from '../report.ts';
import { diceIn, shows } from './evidence.ts';

/** How `rand()` becomes a printed roll. */
export interface Style {
  /** Each pair is printed second die first. */
  readonly swapped: boolean;
  /** `rand() % 6 + 1`, or `1 + (int)(6.0 * rand() / (RAND_MAX + 1.0))`. */
  readonly mapping: 'modulo' | 'scaled';
}

/** The usual one is first. */
export const STYLES: readonly Style[] = [
  { swapped: false, mapping: 'modulo' },
  { swapped: true, mapping: 'modulo' },
  { swapped: false, mapping: 'scaled' },
  { swapped: true, mapping: 'scaled' },
];

/** Everything that decides which dice a program prints. */
export interface Recipe extends Partial<Style> {
  readonly rng: RngId;
  readonly seed: number;
  /** Calls of `rand()` that are never printed: before the first roll, and after each. */
  readonly before?: number;
  readonly between?: number;
}

/** Returns a function that gives the faces for each printed roll in turn. */
export function roller(recipe: Recipe): (roll: ReadRoll) => number[] {
  const { rng, seed, swapped, mapping, before = 0, between = 0 } = recipe;
  const rand = srand(rng, seed);
  const scale = 6 / (PLATFORMS[rng].randMax + 1);
  const face = (): number => 1 + (mapping === 'scaled' ? Math.floor(rand.next() * scale) : rand.next() % 6);
  let unprinted = before;
  return (roll) => {
    for (let i = 0; i < unprinted; i++) rand.next();
    unprinted = between;
    const faces = Array.from({ length: diceIn(roll) }, face);
    return swapped ? faces.reverse() : faces;
  };
}

export function reproduces(recipe: Recipe, rolls: readonly ReadRoll[]): boolean {
  const facesFor = roller(recipe);
  return rolls.every((roll) => shows(roll, facesFor(roll)));
}
