import { range } from '../../../base/collections.ts';
import type { Roller } from '../../../dice/bulk-rolls.ts';
import { SUMS } from '../table.ts';
import { keysOf, type Rules } from './exact.ts';

/** Games of this many rolls or more are counted together. */
export const LONG_GAME = 10;
const BLOCK = 4096;
const ROW = Math.max(...SUMS) + 1;

export interface Count {
  games: number;
  wins: number;
}

export interface DraTally extends Count {
  readonly byKey: Partial<Record<number, Count>>;
  readonly byLength: Partial<Record<number, Count>>;
}

/** A row for each key and roll number, and in it a cell for each sum. Row 0 is the first roll. */
function rowsOf(rules: Rules): { key?: number; roll: number }[] {
  const later = range(2, LONG_GAME);
  return [{ roll: 1 }, ...keysOf(rules).flatMap(({ key }) => later.map((roll) => ({ key, roll })))];
}

/** Plays game after game from one stream. The rules become a table, so the loop never branches on a roll. */
export function draSimulation(rules: Rules, roll: Roller): (games: number) => DraTally {
  const rows = rowsOf(rules);
  /** For each cell, where the next roll's row starts. */
  const next = new Uint16Array(rows.length * ROW);
  rows.forEach((from, index) => {
    for (const sum of SUMS) {
      const { key, result } = rules(from.key, sum);
      const nth = Math.min(from.roll + 1, LONG_GAME);
      next[index * ROW + sum] = result
        ? 0
        : rows.findIndex((row) => row.key === key && row.roll === nth) * ROW;
    }
  });
  const [visits, sums] = [new Uint32Array(next.length), new Uint8Array(BLOCK)];
  const at = { used: BLOCK, row: 0, played: 0 };

  return (games) => {
    while (at.played < games) {
      if (at.used === BLOCK) roll(sums);
      at.used %= BLOCK;
      playBlock(next, visits, sums, at, games);
    }
    const tally: DraTally = { games: 0, wins: 0, byKey: {}, byLength: {} };
    rows.forEach(({ key, roll: nth }, index) => {
      const counts = [tally, (tally.byLength[nth] ??= { games: 0, wins: 0 })];
      if (key !== undefined) counts.push((tally.byKey[key] ??= { games: 0, wins: 0 }));
      for (const sum of SUMS) {
        const { result } = rules(key, sum);
        for (const count of result ? counts : []) {
          count.games += visits[index * ROW + sum];
          if (result === 'win') count.wins += visits[index * ROW + sum];
        }
      }
    });
    return tally;
  };
}

type Progress = Record<'used' | 'row' | 'played', number>;

function playBlock(
  next: Uint16Array,
  visits: Uint32Array,
  sums: Uint8Array,
  at: Progress,
  games: number,
): void {
  let { used, row, played } = at;
  while (used < sums.length && played < games) {
    const cell = row + sums[used++];
    visits[cell]++;
    row = next[cell];
    // 1 if the row is 0, without a branch that the dice would defeat.
    played += (row - 1) >>> 31;
  }
  Object.assign(at, { used, row, played });
}
