// The assignments' rules, written again without the machines so that tests can judge them.
import { srand } from '../../src/lib/dice/generators.ts';
import type { RngId } from '../../src/lib/dice/platforms.ts';

export const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
export const SUMS = range(2, 12);
export const total = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0);

/** `rand() % sides + 1`, again and again. */
export function dieOf(rng: RngId, seed: number, sides = 6) {
  const rand = srand(rng, seed);
  return () => (rand.next() % sides) + 1;
}

export function refereeDra(die: () => number) {
  const sums = [die() + die()];
  const [key] = sums;
  if ([7, 11, 2, 3, 12].includes(key)) return { sums, won: key === 7 || key === 11 };
  do sums.push(die() + die());
  while (sums.at(-1) !== 7 && sums.at(-1) !== key);
  return { sums, won: sums.at(-1) === 7 };
}

export function refereeChicago(die: () => number) {
  const turn = (goal: number) => (die() + die() === goal ? goal : 0);
  const rounds = SUMS.map((goal) => [turn(goal), turn(goal)]);
  return { rounds, one: total(rounds.map(([one]) => one)), two: total(rounds.map(([, two]) => two)) };
}
