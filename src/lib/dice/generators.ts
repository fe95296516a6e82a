import type { RngId } from './platforms.ts';

/** One C library's `rand()`, part of the way through its stream. */
export interface Rand {
  next(): number;
  clone(): Rand;
}

const MERSENNE_31 = 2147483647;
/** What the BSD generators use in place of a state of 0, which would stay 0 for ever. */
const BSD_ZERO_STAND_IN = 123459876;

/** Exact in doubles: the product stays below 2^47. */
function lehmerStep(state: number): number {
  const remainder = (16807 * state) % MERSENNE_31;
  return remainder < 0 ? remainder + MERSENNE_31 : remainder;
}

function bsdStep(state: number): number {
  return lehmerStep(state === 0 ? BSD_ZERO_STAND_IN : state);
}

/** r[i] = r[i-31] + r[i-3], kept in a ring of the last 31 terms. */
function additiveFeedback(ring: Int32Array, front: number, rear: number): Rand {
  return {
    next(): number {
      const term = (ring[front] += ring[rear]);
      front = front === 30 ? 0 : front + 1;
      rear = rear === 30 ? 0 : rear + 1;
      return term >>> 1;
    },
    clone: (): Rand => additiveFeedback(ring.slice(), front, rear),
  };
}

function warmedUpFeedback(seed: number, step: (state: number) => number): Rand {
  const ring = new Int32Array(31);
  ring[0] = seed;
  for (let i = 1; i < ring.length; i++) ring[i] = step(ring[i - 1]);
  const rand = additiveFeedback(ring, 3, 0);
  for (let i = 0; i < 310; i++) rand.next();
  return rand;
}

function recurrence<State>(state: State, step: (x: State) => State, output: (x: State) => number): Rand {
  return {
    next: (): number => output((state = step(state))),
    clone: (): Rand => recurrence(state, step, output),
  };
}

function knuthStep(state: bigint): bigint {
  return BigInt.asUintN(64, 6364136223846793005n * state + 1n);
}

const SEEDERS: Readonly<Record<RngId, (seed: number) => Rand>> = {
  glibc: (seed) => warmedUpFeedback(seed === 0 ? 1 : seed, lehmerStep),
  cygwin: (seed) => warmedUpFeedback(seed, bsdStep),
  msvc: (seed) =>
    recurrence(
      seed,
      (x) => (Math.imul(214013, x) + 2531011) | 0,
      (x) => (x >>> 16) & 0x7fff,
    ),
  apple: (seed) => recurrence(seed, bsdStep, (x) => x),
  newlib: (seed) => recurrence(BigInt(seed), knuthStep, (x) => Number((x >> 32n) & 0x7fffffffn)),
  musl: (seed) => recurrence(BigInt((seed - 1) >>> 0), knuthStep, (x) => Number(x >> 33n)),
};

/** The stream that `srand(seed)` starts on a platform. */
export function srand(rng: RngId, seed: number): Rand {
  return SEEDERS[rng](seed >>> 0);
}
