import type { Roller } from '../../../dice/bulk-rolls.ts';
import { PAIR_SUMS } from '../../../teaching/odds/exact.ts';
import { leaderOf, PLAYERS, ROUNDS, TURNS_PER_GAME } from '../machine.ts';
import { turnOutcome } from '../table.ts';

const ROW = Math.max(...PAIR_SUMS) + 1;

export interface ChicagoTally {
  readonly games: number;
  readonly ties: number;
  /** For each score, the games in which Player One made it. */
  readonly scores: readonly number[];
}

/** Plays game after game from one stream, as `worldChampionship` does. */
export function chicagoSimulation(roll: Roller): (games: number) => ChicagoTally {
  /** A row for each turn of a game, and in it the score for each sum. */
  const points = new Uint8Array(TURNS_PER_GAME * ROW);
  for (let turn = 0; turn < TURNS_PER_GAME; turn++)
    for (const sum of PAIR_SUMS)
      points[turn * ROW + sum] = turnOutcome(PLAYERS[turn % 2], ROUNDS[turn >> 1], sum).score;
  const limit = points.reduce((sum, score) => sum + score) / 2 + 1;
  /** How often each pair of totals came up. */
  const finals = new Uint32Array(limit ** 2);
  let played = 0;

  return (games) => {
    play(roll, points, finals, limit, games - played);
    const tally = { games: (played = games), ties: 0, scores: new Array<number>(limit).fill(0) };
    finals.forEach((count, index) => {
      const one = Math.floor(index / limit);
      tally.scores[one] += count;
      if (count > 0 && leaderOf([one, index % limit]) === undefined) tally.ties += count;
    });
    return tally;
  };
}

function play(roll: Roller, points: Uint8Array, finals: Uint32Array, limit: number, games: number): void {
  const sums = new Uint8Array(TURNS_PER_GAME);
  for (let game = 0; game < games; game++) {
    roll(sums);
    let [one, two] = [0, 0];
    for (let turn = 0; turn < TURNS_PER_GAME; turn += 2) {
      one += points[turn * ROW + sums[turn]];
      two += points[(turn + 1) * ROW + sums[turn + 1]];
    }
    finals[one * limit + two]++;
  }
}
