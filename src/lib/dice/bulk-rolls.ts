import { AdditiveFeedback, srand } from './generators.ts';
import type { RngId } from './platforms.ts';

/** Fills a block with the sums of the next rolls of two dice. */
export type Roller = (sums: Uint8Array) => void;

const TERMS = 31;

/** glibc's r[i] = r[i-31] + r[i-3], with its state in locals: a call for each die costs more than the die. */
function feedbackRoller(rand: AdditiveFeedback): Roller {
  return (sums) => {
    const terms = rand.ring;
    let front = rand.front | 0;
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
    rand.front = front;
  };
}

/** The rolls that `srand(seed)` and then `rand() % 6 + 1` give on a platform. */
export function roller(rng: RngId, seed: number): Roller {
  const rand = srand(rng, seed);
  if (rand instanceof AdditiveFeedback) return feedbackRoller(rand);
  return (sums) => {
    for (let i = 0; i < sums.length; i++) sums[i] = (rand.next() % 6) + (rand.next() % 6) + 2;
  };
}
