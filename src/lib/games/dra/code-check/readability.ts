// Whether the numbers read from many runs' output are really the rolls.
import type { Report } from '../../../output-check/report.ts';

/** "Roll 1" in every run counts the rolls, and is not one. */
export function firstRollsVary(reports: readonly Report[]): boolean {
  return new Set(reports.flatMap(({ games }) => games.at(0)?.at(0)?.sum ?? [])).size > 2;
}

/** A correct game looks wrong if only its first, last or later rolls are printed. */
export function showsEveryRoll(reports: readonly Report[]): boolean {
  const counts = reports.map(({ games }) => games.flat().length);
  // One game in three ends on its first roll.
  const silent = counts.filter((count) => count === 0).length;
  return firstRollsVary(reports) && counts.some((count) => count > 1) && silent < reports.length / 4;
}
