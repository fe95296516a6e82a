import type { Rules } from './exact.ts';
import { keysOf } from './exact.ts';
import { SUMS } from '../table.ts';
import type { Roller } from '../../../dice/bulk-rolls.ts';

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
  const later = Array.from({ length: LONG_GAME - 1 }, (_, i) => i + 2);
  return [{ roll: 1 }, ...keysOf(rules).flatMap(({ key }) => later.map((roll) => ({ key, roll })))];
}

/** Plays game after game from one stream. The rules become a table, so the loop never branches on a roll. */
export class DraSimulation {
  private readonly rules: Rules;
  private readonly roll: Roller;
  private readonly rows: ReturnType<typeof rowsOf>;
  /** For each cell, where the next roll's row starts. */
  private readonly next: Uint16Array;
  private readonly visits: Uint32Array;
  private readonly sums = new Uint8Array(BLOCK);
  private used = BLOCK;
  private row = 0;
  private played = 0;

  constructor(rules: Rules, roll: Roller) {
    this.rules = rules;
    this.roll = roll;
    this.rows = rowsOf(rules);
    this.next = new Uint16Array(this.rows.length * ROW);
    this.visits = new Uint32Array(this.next.length);
    this.rows.forEach((from, index) => {
      for (const sum of SUMS) {
        const { key, result } = rules(from.key, sum);
        const roll = Math.min(from.roll + 1, LONG_GAME);
        const to = result ? 0 : this.rows.findIndex((row) => row.key === key && row.roll === roll);
        this.next[index * ROW + sum] = to * ROW;
      }
    });
  }

  /** Plays on until so many games are over in all. */
  playTo(games: number): DraTally {
    while (this.played < games) {
      if (this.used === BLOCK) {
        this.roll(this.sums);
        this.used = 0;
      }
      this.playBlock(games);
    }
    return this.tally();
  }

  private playBlock(games: number): void {
    const { next, visits, sums } = this;
    let { used, row, played } = this;
    while (used < sums.length && played < games) {
      const cell = row + sums[used++];
      visits[cell]++;
      row = next[cell];
      // 1 if the row is 0, without a branch that the dice would defeat.
      played += (row - 1) >>> 31;
    }
    this.used = used;
    this.row = row;
    this.played = played;
  }

  private tally(): DraTally {
    const tally: DraTally = { games: 0, wins: 0, byKey: {}, byLength: {} };
    this.rows.forEach(({ key, roll }, index) => {
      const counts = [tally, (tally.byLength[roll] ??= { games: 0, wins: 0 })];
      if (key !== undefined) counts.push((tally.byKey[key] ??= { games: 0, wins: 0 }));
      for (const sum of SUMS) {
        const { result } = this.rules(key, sum);
        for (const count of result ? counts : []) {
          count.games += this.visits[index * ROW + sum];
          if (result === 'win') count.wins += this.visits[index * ROW + sum];
        }
      }
    });
    return tally;
  }
}
