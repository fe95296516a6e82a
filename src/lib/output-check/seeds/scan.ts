import { PLATFORMS, type RngId } from '../../dice/platforms.ts';
import type { ReadRoll } from '../report.ts';
import { diceIn, shows } from './evidence.ts';
import { CYGWIN_ODD_SEEDS, OPENING_LENGTH, openingOf } from './openings.ts';
import { reproduces, STYLES, type Style } from './recipe.ts';

export interface SeedRange {
  readonly first: number;
  readonly count: number;
}

export interface Hit extends Style {
  readonly rng: RngId;
  readonly seed: number;
}

const PAIRS = 36;

/** For each roll and each pair that could be drawn: bit 0 if it is printed so, bit 1 if it is when swapped. */
function fitTable(rolls: readonly ReadRoll[]): Uint8Array {
  return Uint8Array.from({ length: rolls.length * PAIRS }, (_, cell) => {
    const roll = rolls[Math.floor(cell / PAIRS)];
    const faces = [1 + Math.floor((cell % PAIRS) / 6), 1 + (cell % 6)].slice(0, diceIn(roll));
    return Number(shows(roll, faces)) | (Number(shows(roll, faces.reverse())) << 1);
  });
}

/** The seeds whose openings fit in some style. Bit i of `wanted` stands for `STYLES[i]`. */
function sift(rolls: readonly ReadRoll[], rng: RngId, { first, count }: SeedRange, wanted: number): number[] {
  const opening = openingOf(rng);
  const scale = 6 / (PLATFORMS[rng].randMax + 1);
  const fits = fitTable(rolls);
  const dice = Uint8Array.from(rolls, diceIn);
  const seeds: number[] = [];
  for (let i = 0; i < count; i++) {
    const seed = (first + i) >>> 0;
    opening.start(seed);
    let alive = wanted;
    for (let roll = 0; alive !== 0 && roll < dice.length; roll++) {
      const a = opening.next();
      const b = dice[roll] === 2 ? opening.next() : 0;
      const row = roll * PAIRS;
      alive &=
        fits[row + (a % 6) * 6 + (b % 6)] | (fits[row + ((a * scale) | 0) * 6 + ((b * scale) | 0)] << 2);
    }
    if (alive !== 0) seeds.push(seed);
  }
  return seeds;
}

/** Each seed of a range that gives every roll, with the first of `styles` in which it does. */
export function scanSeeds(
  rolls: readonly ReadRoll[],
  rng: RngId,
  range: SeedRange,
  styles: readonly Style[],
): Hit[] {
  const wanted = styles.reduce((bits, style) => bits | (1 << STYLES.indexOf(style)), 0);
  const seeds = sift(rolls.slice(0, OPENING_LENGTH / 2), rng, range, wanted);
  const odd = rng === 'cygwin' ? oddSeedsIn(range) : [];
  return confirm(rolls, rng, [...new Set([...seeds, ...odd])], styles);
}

export const oddSeedsIn = ({ first, count }: SeedRange): number[] =>
  CYGWIN_ODD_SEEDS.filter((seed) => (seed - first) >>> 0 < count);

export function confirm(
  rolls: readonly ReadRoll[],
  rng: RngId,
  seeds: readonly number[],
  styles: readonly Style[],
): Hit[] {
  return seeds.flatMap((seed) => {
    const style = styles.find((style) => reproduces({ rng, seed, ...style }, rolls));
    return style ? [{ rng, seed, ...style }] : [];
  });
}
