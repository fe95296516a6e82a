import type { Finding, ReadRoll } from './report.ts';

export function sameRoll(a: ReadRoll, b: ReadRoll): boolean {
  return a.sum === b.sum && a.faces?.[0] === b.faces?.[0];
}

/** The chance that fair dice give this very roll, as far as it was printed. */
export function chanceOfRoll({ faces, sum }: Omit<ReadRoll, 'line'>): number {
  return faces ? 6 ** -faces.length : Math.max(6 - Math.abs(sum - 7), 1) / 36;
}

/** The chance that fair dice repeat the first roll this many times; 1 if the rolls are not all the same. */
export function chanceOfRepeats(rolls: readonly ReadRoll[]): number {
  return rolls.length > 0 && rolls.every((roll) => sameRoll(roll, rolls[0]))
    ? chanceOfRoll(rolls[0]) ** (rolls.length - 1)
    : 1;
}

const CAUSE =
  'Calling srand again within the same second restarts rand() at the same place. Call srand once, at the top of main, and nowhere else: not in a constructor, and not in the function that rolls.';

export const RESEEDED: Finding = {
  verdict: 'consistent',
  mistake: 'reseed-every-roll',
  message: 'No rule is broken, but the dice are not random: the same roll comes up again and again.',
  hint: CAUSE,
};

export const MAYBE_RESEEDED = {
  id: 'repeat',
  message: `The same roll came up twice running. Fair dice do that now and then, but it always happens if srand is called before every roll. Add a few more runs to tell which.`,
} as const;

/** For games of many rolls, where a few alike in a row mean nothing. */
export function reseedingOverall(games: readonly (readonly ReadRoll[])[]): 'plain' | 'none' {
  return chanceOfRepeats(games.flat()) < 1e-5 ? 'plain' : 'none';
}
