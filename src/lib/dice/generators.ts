import type { RngId } from './platforms.ts';

/** One C library's `rand()`, part of the way through its stream. */
export interface Rand {
  /** As `srand` does. */
  start(seed: number): void;
  next(): number;
  clone(): Rand;
}

export const MERSENNE_31 = 2147483647;

/** Exact in doubles: the product stays below 2^47. */
export function lehmerStep(state: number): number {
  const product = 16807 * state;
  return product - Math.floor(product / MERSENNE_31) * MERSENNE_31;
}

/** The BSD generators put another number in place of a state of 0, which would stay 0 for ever. */
const bsdStep = (state: number): number => lehmerStep(state === 0 ? 123459876 : state);

/** glibc and Cygwin: r[i] = r[i-31] + r[i-3], kept in a ring of the last 31 terms. */
export class AdditiveFeedback implements Rand {
  ring = new Int32Array(31);
  front = 3;

  constructor(private readonly isGlibc: boolean) {}

  start(seed: number): void {
    this.ring[0] = this.isGlibc ? seed || 1 : seed;
    this.front = 3;
    for (let i = 1; i < 31; i++) this.ring[i] = (this.isGlibc ? lehmerStep : bsdStep)(this.ring[i - 1]);
    for (let i = 0; i < 310; i++) this.next();
  }

  next(): number {
    const { ring, front } = this;
    this.front = front === 30 ? 0 : front + 1;
    return (ring[front] += ring[front < 3 ? front + 28 : front - 3]) >>> 1;
  }

  clone = (): Rand =>
    Object.assign(new AdditiveFeedback(this.isGlibc), { ring: this.ring.slice(), front: this.front });
}

class Msvc implements Rand {
  constructor(private state: number = 0) {}

  start(seed: number): void {
    this.state = seed | 0;
  }

  next(): number {
    this.state = (Math.imul(214013, this.state) + 2531011) | 0;
    return (this.state >>> 16) & 0x7fff;
  }

  clone = (): Rand => new Msvc(this.state);
}

class Apple implements Rand {
  constructor(private state: number = 0) {}

  start(seed: number): void {
    this.state = seed;
  }

  next(): number {
    return (this.state = bsdStep(this.state)) | 0;
  }

  clone = (): Rand => new Apple(this.state);
}

/** The two halves of 6364136223846793005. */
const KNUTH_HIGH = 0x5851f42d;
const KNUTH_LOW = 0x4c957f2d;

/** newlib and musl share a 64-bit step. It is done in two halves, because BigInt is too slow for a search. */
class Knuth implements Rand {
  private high = 0;
  private low = 0;

  constructor(private readonly isMusl: boolean) {}

  start(seed: number): void {
    this.high = 0;
    this.low = (this.isMusl ? seed - 1 : seed) | 0;
  }

  next(): number {
    const { high, low } = this;
    this.low = (Math.imul(low, KNUTH_LOW) + 1) | 0;
    // Less its exact low half, the product is a multiple of 2^32, so rounding removes the double's error.
    const carry = Math.floor(((low >>> 0) * KNUTH_LOW - (this.low >>> 0)) / 2 ** 32 + 0.5);
    this.high = (Math.imul(high, KNUTH_LOW) + Math.imul(low, KNUTH_HIGH) + carry) | 0;
    return this.isMusl ? this.high >>> 1 : this.high & 0x7fffffff;
  }

  clone = (): Rand => Object.assign(new Knuth(this.isMusl), { high: this.high, low: this.low });
}

const GENERATORS: Readonly<Record<RngId, () => Rand>> = {
  glibc: () => new AdditiveFeedback(true),
  cygwin: () => new AdditiveFeedback(false),
  msvc: () => new Msvc(),
  apple: () => new Apple(),
  newlib: () => new Knuth(false),
  musl: () => new Knuth(true),
};

/** The stream that `srand(seed)` starts on a platform. */
export function srand(rng: RngId, seed: number): Rand {
  const rand = GENERATORS[rng]();
  rand.start(seed >>> 0);
  return rand;
}
