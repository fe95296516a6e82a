import Fraction from 'fraction.js';
import { addUp, PAIRS } from '../../dice/source.ts';

export const NEVER = new Fraction(0);
export const CERTAIN = new Fraction(1);

/** The sum of each equally likely pair of faces. */
export const PAIR_SUMS: readonly number[] = PAIRS.map(addUp);

export function total(fractions: readonly Fraction[]): Fraction {
  return fractions.reduce((sum, fraction) => sum.add(fraction), NEVER);
}

/** The chance that two fair dice give a sum that passes the test. */
export function chanceOfSum(test: (sum: number) => boolean): Fraction {
  return new Fraction(PAIR_SUMS.filter(test).length, PAIR_SUMS.length);
}

/** Never rounds what is possible to 0%, or what is uncertain to 100%. */
export function percent(chance: number, digits: number = 1): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const least = 10 ** -digits;
  const rounded = (chance * 100).toFixed(digits);
  if (Number(rounded) === 0) return `under ${least.toFixed(digits)}%`;
  return Number(rounded) === 100 ? `over ${(100 - least).toFixed(digits)}%` : `${rounded}%`;
}

/** "2/3 (66.7%)" */
export function fractionAndPercent(chance: Fraction, digits: number = 1): string {
  const rounded = percent(chance.valueOf(), digits);
  return chance.d === 1n ? rounded : `${chance.toFraction()} (${rounded})`;
}
