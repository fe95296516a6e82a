import { srand } from './generators.ts';
import type { RngId } from './platforms.ts';

/** Fills a block with the sums of the next rolls of two dice. */
export type Roller = (sums: Uint8Array) => void;

const MULTIPLIER_HIGH = 0x5851f42d;
const MULTIPLIER_LOW = 0x4c957f2d;

/** The 64-bit generator of newlib and musl in two halves, because BigInt is too slow for millions of games. */
function knuthRoller(seed: number, shift: number): Roller {
  const state = Int32Array.of(0, seed);
  const face = (): number => {
    const high = state[0];
    const low = state[1];
    const nextLow = (Math.imul(low, MULTIPLIER_LOW) + 1) | 0;
    // The product is rounded by far less than 2^31, so taking off its known low half leaves an exact carry.
    const carry = Math.round(((low >>> 0) * MULTIPLIER_LOW - (nextLow >>> 0)) / 2 ** 32);
    state[0] = Math.imul(high, MULTIPLIER_LOW) + Math.imul(low, MULTIPLIER_HIGH) + carry;
    state[1] = nextLow;
    return (((state[0] >>> shift) & 0x7fffffff) % 6) + 1;
  };
  return (sums) => {
    for (let i = 0; i < sums.length; i++) sums[i] = face() + face();
  };
}

const MERSENNE_31 = 2147483647;
const TERMS = 31;
const WARM_UP_ROLLS = 155;

/** glibc's r[i] = r[i-31] + r[i-3], with its state in locals: a call for each die costs more than the die. */
function glibcRoller(seed: number): Roller {
  const ring = new Int32Array(TERMS);
  ring[0] = seed === 0 ? 1 : seed;
  for (let i = 1; i < TERMS; i++)
    ring[i] = (((16807 * ring[i - 1]) % MERSENNE_31) + MERSENNE_31) % MERSENNE_31;
  let position = 3;
  const roll: Roller = (sums) => {
    const terms = ring;
    let front = position | 0;
    let third = terms[(front + TERMS - 3) % TERMS];
    let second = terms[(front + TERMS - 2) % TERMS];
    let last = terms[(front + TERMS - 1) % TERMS];
    for (let i = 0; i < sums.length; i++) {
      const one = (terms[front] = (terms[front] + third) | 0);
      front = front === 30 ? 0 : front + 1;
      const two = (terms[front] = (terms[front] + second) | 0);
      front = front === 30 ? 0 : front + 1;
      third = last;
      second = one;
      last = two;
      sums[i] = ((one >>> 1) % 6) + ((two >>> 1) % 6) + 2;
    }
    position = front;
  };
  roll(new Uint8Array(WARM_UP_ROLLS));
  return roll;
}

/** The rolls that `srand(seed)` and then `rand() % 6 + 1` give on a platform. */
export function roller(rng: RngId, seed: number): Roller {
  if (rng === 'glibc') return glibcRoller(seed);
  if (rng === 'newlib') return knuthRoller(seed, 0);
  if (rng === 'musl') return knuthRoller(seed - 1, 1);
  const rand = srand(rng, seed);
  return (sums) => {
    for (let i = 0; i < sums.length; i++) sums[i] = (rand.next() % 6) + (rand.next() % 6) + 2;
  };
}
