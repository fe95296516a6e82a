import Fraction from 'fraction.js';
import { addUp } from '../../../dice/source.ts';
import type { TieRule } from '../../../engine/setup.ts';
import { PAIR_SUMS, total } from '../../../teaching/odds/exact.ts';
import { ROUNDS, winnerOf, type Player } from '../machine.ts';
import { turnOutcome } from '../table.ts';

/** For each score, the number of sequences of faces that give it. */
type Ways = ReadonlyMap<number, bigint>;

/** How far a player has got. */
export interface Standing {
  readonly turns: number;
  readonly total: number;
}

export interface Chances {
  readonly one: Fraction;
  readonly two: Fraction;
  /** That the game counts for nobody. */
  readonly tie: Fraction;
}

const START: Standing = { turns: 0, total: 0 };
const known: [Ways[], Ways[]] = [[], []];

/** The points that a player has still to score after so many turns. */
function waysToFinish(player: Player, turns: number): Ways {
  if (turns >= ROUNDS.length) return new Map([[0, 1n]]);
  if (known[player][turns]) return known[player][turns];
  const ways = new Map<number, bigint>();
  const rest = waysToFinish(player, turns + 1);
  for (const sum of PAIR_SUMS) {
    const { score } = turnOutcome(player, ROUNDS[turns], sum);
    for (const [later, count] of rest) ways.set(score + later, (ways.get(score + later) ?? 0n) + count);
  }
  return (known[player][turns] = ways);
}

/** Every final score that a player can have, lowest first. */
export function scoreChances(): { score: number; chance: Fraction }[] {
  const all = BigInt(PAIR_SUMS.length) ** BigInt(ROUNDS.length);
  return [...waysToFinish(0, 0)]
    .map(([score, count]) => ({ score, chance: new Fraction(count, all) }))
    .sort((a, b) => a.score - b.score);
}

export function meanScore(): Fraction {
  return total(scoreChances().map(({ score, chance }) => chance.mul(score)));
}

/** Who a game will count for. Under `draw`, `one` and `two` are outright wins. */
export function gameChances(ties: TieRule, first: Standing = START, second: Standing = START): Chances {
  const counts = [0n, 0n, 0n];
  const secondWays = waysToFinish(1, second.turns);
  for (const [one, oneCount] of waysToFinish(0, first.turns))
    for (const [two, twoCount] of secondWays) {
      const winner = winnerOf([first.total + one, second.total + two], ties);
      counts[winner ?? 2] += oneCount * twoCount;
    }
  const all = counts[0] + counts[1] + counts[2];
  const [one, two, tie] = counts.map((count) => new Fraction(count, all));
  return { one, two, tie };
}

/**
 * Who wins more games in a championship; `tie` is ending level.
 * In doubles, because the exact fractions gain over 20 digits with each game.
 */
export function championChances(game: Chances, games: number): Record<keyof Chances, number> {
  const [one, two, tie] = [game.one, game.two, game.tie].map((chance) => chance.valueOf());
  // The chance of each lead for Player One, from -played to +played.
  let leads = [1];
  for (let played = 0; played < games; played++) {
    const at = (index: number): number => leads[index] ?? 0;
    leads = Array.from(
      { length: leads.length + 2 },
      (_, i) => at(i) * two + at(i - 1) * tie + at(i - 2) * one,
    );
  }
  return { one: addUp(leads.slice(games + 1)), two: addUp(leads.slice(0, games)), tie: leads[games] };
}
