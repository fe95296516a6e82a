import type Fraction from 'fraction.js';
import { CERTAIN, chanceOfSum, total } from '../../../teaching/odds/exact.ts';
import { outcomeOf, SUMS, type Outcome } from '../table.ts';

/** What a sum does, on the first roll (no key) or later. */
export type Rules = (key: number | undefined, sum: number) => Pick<Outcome, 'result' | 'key'>;

export const DRA: Rules = outcomeOf;

/** Ordinary craps: the same first roll, with the loop's two results swapped. */
export const CRAPS: Rules = (key, sum) => {
  const outcome = DRA(key, sum);
  if (key === undefined || !outcome.result) return outcome;
  return { key, result: outcome.result === 'win' ? 'lose' : 'win' };
};

/** Every key, with the chance that the first roll sets it. */
export function keysOf(rules: Rules): { key: number; chance: Fraction }[] {
  const keyAfter = (sum: number): number | undefined => rules(undefined, sum).key;
  return [...new Set(SUMS.map(keyAfter))]
    .filter((key) => key !== undefined)
    .map((key) => ({ key, chance: chanceOfSum((sum) => keyAfter(sum) === key) }));
}

function winsNow(rules: Rules, key?: number): Fraction {
  return chanceOfSum((sum) => rules(key, sum).result === 'win');
}

function endsNow(rules: Rules, key?: number): Fraction {
  return chanceOfSum((sum) => rules(key, sum).result !== undefined);
}

/** From the start, or once a key is set. A roll that ends nothing changes nothing, so it cancels out. */
export function winChance(rules: Rules, key?: number): Fraction {
  if (key !== undefined) return winsNow(rules, key).div(endsNow(rules, key));
  return total([
    winsNow(rules),
    ...keysOf(rules).map(({ key, chance }) => chance.mul(winChance(rules, key))),
  ]);
}

export function meanRolls(rules: Rules): Fraction {
  return total([CERTAIN, ...keysOf(rules).map(({ key, chance }) => chance.div(endsNow(rules, key)))]);
}

/** The chance that a game is still going after so many rolls, 1 or more. */
export function chanceOfOutlasting(rules: Rules, rolls: number): Fraction {
  return total(keysOf(rules).map(({ key, chance }) => chance.mul(goesOn(rules, key, rolls - 1))));
}

function goesOn(rules: Rules, key: number, rolls: number): Fraction {
  return CERTAIN.sub(endsNow(rules, key)).pow(rolls);
}

/** The chance that a game ends on exactly this roll, and that it is won on it. */
export function endingOn(rules: Rules, roll: number): { ends: Fraction; wins: Fraction } {
  const onThatRoll = (now: typeof winsNow): Fraction =>
    roll === 1
      ? now(rules)
      : total(
          keysOf(rules).map(({ key, chance }) =>
            chance.mul(goesOn(rules, key, roll - 2)).mul(now(rules, key)),
          ),
        );
  return { ends: onThatRoll(endsNow), wins: onThatRoll(winsNow) };
}
