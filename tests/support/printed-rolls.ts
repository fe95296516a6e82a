import type { ReadRoll } from '../../src/lib/output-check/report.ts';
import { srand } from '../../src/lib/dice/generators.ts';
import { PLATFORMS, type RngId } from '../../src/lib/dice/platforms.ts';

export const NOW = 1798187000;

export function pairsOf(faces: number[]): ReadRoll[] {
  return Array.from({ length: faces.length / 2 }, (_, i) => {
    const pair = faces.slice(2 * i, 2 * i + 2);
    return { line: i + 1, faces: pair, sum: pair[0] + pair[1] };
  });
}

/** From the full generators, which are tested against known answers and share no code with the search's. */
export function facesOf(rng: RngId, seed: number, count: number, scaled = false) {
  const rand = srand(rng, seed);
  const outputs = Array.from({ length: count }, () => rand.next());
  return outputs.map((v) => 1 + (scaled ? Math.floor((6 * v) / (PLATFORMS[rng].randMax + 1)) : v % 6));
}

export const rollsOf = (rng: RngId, seed: number, count: number) => pairsOf(facesOf(rng, seed, 2 * count));
export const sumsOnly = (rolls: ReadRoll[]) => rolls.map(({ line, sum }) => ({ line, sum }));
export const swapped = (rolls: ReadRoll[]) =>
  rolls.map((roll) => ({ ...roll, faces: [...roll.faces!].reverse() }));
