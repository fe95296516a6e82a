// The first outputs of rand(), for many seeds in a row: no warm-up and no allocation.
// These only sift; each seed that gets through is confirmed with the real generator.
import { lehmerStep, MERSENNE_31, srand, type Rand } from '../../dice/generators.ts';
import type { RngId } from '../../dice/platforms.ts';

/** How many outputs of each seed are available. */
export const OPENING_LENGTH = 32;

type Opening = Pick<Rand, 'start' | 'next'>;

const TERMS = 31;
const WARM_UP = 310;

/** glibc's output k is a weighted sum of its 31 starting terms. Row k holds the weights, the same for any seed. */
function feedbackWeights(): Int32Array {
  const weights = new Int32Array(OPENING_LENGTH * TERMS);
  for (let term = 0; term < TERMS; term++) {
    const ring = new Int32Array(TERMS);
    ring[term] = 1;
    for (let i = 0; i < WARM_UP + OPENING_LENGTH; i++) {
      ring[(i + 3) % TERMS] += ring[i % TERMS];
      if (i >= WARM_UP) weights[(i - WARM_UP) * TERMS + term] = ring[(i + 3) % TERMS];
    }
  }
  return weights;
}

const WEIGHTS = feedbackWeights();
/** Term j grows by 16807^j mod m from one seed to the next. Kept less m, so that sums stay in 32 bits. */
const STRIDES = new Int32Array(TERMS);
for (let j = 1, power = 16807; j < TERMS; j++, power = lehmerStep(power)) STRIDES[j] = power - MERSENNE_31;

/** Quickest when each seed is one more than the last. They are stepped two at a time, which halves the reads of the tables. */
class Glibc implements Opening {
  /** The terms of the earlier and the later seed of the pair. */
  private readonly earlier = new Int32Array(TERMS);
  private readonly later = new Int32Array(TERMS);
  /** Most seeds fail on the first roll, so its two outputs are summed in the pass that steps the terms. */
  private readonly firstRolls = new Int32Array(4);
  private isLater = false;
  private drawn = 0;

  start(seed: number): void {
    const signed = seed === 0 ? 1 : seed | 0;
    this.drawn = 0;
    this.isLater = signed === this.later[0];
    if (this.isLater) return;
    if (signed !== this.later[0] + 1) this.moveTo(signed - 1);
    this.stepPair(signed);
    // The largest int is followed by the smallest, which is not one step on.
    if (signed === MERSENNE_31) this.moveTo(0);
  }

  next(): number {
    const output = this.drawn++;
    if (output < 2) return this.firstRolls[this.isLater ? output + 2 : output] >>> 1;
    const terms = this.isLater ? this.later : this.earlier;
    const weights = WEIGHTS;
    const row = output * TERMS;
    let sum = 0;
    for (let j = 0; j < terms.length; j++) sum = (sum + Math.imul(weights[row + j], terms[j])) | 0;
    return sum >>> 1;
  }

  private moveTo(signed: number): void {
    this.later[0] = signed;
    for (let j = 1, term = signed; j < TERMS; j++) this.later[j] = term = lehmerStep(term);
  }

  private stepPair(signed: number): void {
    // Locals and literals, because a bundler turns a module's constants into variables, read on each turn.
    const { earlier, later, firstRolls } = this;
    const weights = WEIGHTS;
    const strides = STRIDES;
    earlier[0] = signed;
    later[0] = signed + 1;
    let a = Math.imul(weights[0], signed);
    let b = Math.imul(weights[31], signed);
    let c = (a + weights[0]) | 0;
    let d = (b + weights[31]) | 0;
    for (let j = 1; j < 31; j++) {
      const stride = strides[j];
      const first = weights[j];
      const second = weights[j + 31];
      let term = (later[j] + stride) | 0;
      earlier[j] = term = (term + ((term >> 31) >>> 1)) | 0;
      a = (a + Math.imul(first, term)) | 0;
      b = (b + Math.imul(second, term)) | 0;
      term = (term + stride) | 0;
      later[j] = term = (term + ((term >> 31) >>> 1)) | 0;
      c = (c + Math.imul(first, term)) | 0;
      d = (d + Math.imul(second, term)) | 0;
    }
    firstRolls[0] = a;
    firstRolls[1] = b;
    firstRolls[2] = c;
    firstRolls[3] = d;
  }
}

/** The only seeds for which Cygwin's dice are not glibc's, and for which its opening does not hold. */
export const CYGWIN_ODD_SEEDS: readonly number[] = [0, 2147483647, 2147483649];

export function openingOf(rng: RngId): Opening {
  return rng === 'glibc' || rng === 'cygwin' ? new Glibc() : srand(rng, 1);
}
