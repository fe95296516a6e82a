import { winnerOf } from '../machine.ts';
import { ROUNDS, turnOutcome } from '../table.ts';
import { PAIR_SUMS } from '../../../teaching/odds/exact.ts';
import type { Roller } from '../../../dice/bulk-rolls.ts';

const ROW = Math.max(...PAIR_SUMS) + 1;
const TURNS = ROUNDS.length * 2;

export interface ChicagoTally {
  readonly ties: number;
  /** For each score, the games in which Player One made it. */
  readonly scores: readonly number[];
}

/** Plays game after game from one stream, as `worldChampionship` does. */
export class ChicagoSimulation {
  private readonly roll: Roller;
  /** A row for each turn of a game, and in it the score for each sum. */
  private readonly points = new Uint8Array(TURNS * ROW);
  private readonly scoreLimit: number;
  /** How often each pair of totals came up. */
  private readonly finals: Uint32Array;
  private played = 0;

  constructor(roll: Roller) {
    this.roll = roll;
    ROUNDS.forEach((round, index) => {
      for (const player of [0, 1] as const)
        for (const sum of PAIR_SUMS)
          this.points[(index * 2 + player) * ROW + sum] = turnOutcome(player, round, sum).score;
    });
    this.scoreLimit = this.points.reduce((sum, score) => sum + score) / 2 + 1;
    this.finals = new Uint32Array(this.scoreLimit ** 2);
  }

  /** Plays on until so many games are over in all. */
  playTo(games: number): ChicagoTally {
    const { roll, points, finals, scoreLimit } = this;
    const sums = new Uint8Array(TURNS);
    for (; this.played < games; this.played++) {
      roll(sums);
      let one = 0;
      let two = 0;
      for (let turn = 0; turn < TURNS; turn += 2) {
        one += points[turn * ROW + sums[turn]];
        two += points[(turn + 1) * ROW + sums[turn + 1]];
      }
      finals[one * scoreLimit + two]++;
    }
    return this.tally();
  }

  private tally(): ChicagoTally {
    const tally = { ties: 0, scores: new Array<number>(this.scoreLimit).fill(0) };
    this.finals.forEach((games, index) => {
      if (games === 0) return;
      const one = Math.floor(index / this.scoreLimit);
      const winner = winnerOf({ ties: 'draw', turns: [[one], [index % this.scoreLimit]] });
      tally.scores[one] += games;
      if (winner === undefined) tally.ties += games;
    });
    return tally;
  }
}
