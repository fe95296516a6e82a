// Games to script, and what the machine makes of them.
import { chunks } from '../../../base/collections.ts';
import { listOf } from '../../../base/words.ts';
import { addUp } from '../../../dice/source.ts';
import { trueSumOf } from '../../../output-check/reading/rolls.ts';
import { leaderOf, PLAYERS, ROUNDS, type Player } from '../machine.ts';
import { PLAYER_NAMES } from '../narration.ts';
import type { Turn } from '../output-check/turns.ts';
import { turnOutcome } from '../table.ts';

/** The rounds that each player hits. */
export type Plan = readonly [one: readonly number[], two: readonly number[]];

/** Its total differs from its last round's score, and from 0. */
export const ONE_WINS: Plan = [[2, 12], [3]];
export const TWO_WINS: Plan = [[3], [4]];
export const TIED: Plan = [[5], [2, 3]];

/** Simplest first. They include a win by one point, a win with fewer hits, and a hit in every round for each player. */
export const PLANS: readonly Plan[] = [
  ONE_WINS,
  TWO_WINS,
  [[10], [2, 3, 4]],
  [[2, 3, 4], [10]],
  [ROUNDS, []],
  [[], ROUNDS],
  [[], []],
  TIED,
];

export function facesFor(plan: Plan): number[] {
  return ROUNDS.flatMap((round) =>
    PLAYERS.flatMap((player) => {
      const miss = ROUNDS[(ROUNDS.indexOf(round) + 3 + player) % ROUNDS.length];
      const sum = plan[player].includes(round) ? round : miss;
      return [Math.floor(sum / 2), Math.ceil(sum / 2)];
    }),
  );
}

/** The plan that turns with these sums follow. */
export function planOf(sums: readonly number[]): Plan {
  const hits = (player: Player): number[] =>
    ROUNDS.filter(
      (round, i) =>
        i * 2 + player < sums.length && turnOutcome(player, round, sums[i * 2 + player]).score > 0,
    );
  return [hits(0), hits(1)];
}

/** The sum of each turn: from the script if there is one, or else as printed. */
export const sumsOf = (script: readonly number[] | undefined, turns: () => readonly Turn[]): number[] =>
  script ? chunks(script, 2).map(addUp) : turns().map(({ roll }) => trueSumOf(roll));

export function totalsOf(plan: Plan): number[] {
  return PLAYERS.map((player) =>
    plan[player].reduce((total, round) => total + turnOutcome(player, round, round).score, 0),
  );
}

export function winnerOfPlan(plan: Plan): Player | undefined {
  const [one, two] = totalsOf(plan);
  return leaderOf([one, two]);
}

export function describe(plan: Plan): string {
  const hits = (rounds: readonly number[]): string => {
    if (rounds.length === 0 || rounds.length === ROUNDS.length)
      return rounds.length === 0 ? 'no round' : 'every round';
    return `only ${rounds.length === 1 ? 'round' : 'rounds'} ${listOf(rounds, 'and')}`;
  };
  return `The dice let ${PLAYER_NAMES[0]} hit ${hits(plan[0])}, and ${PLAYER_NAMES[1]} ${hits(plan[1])}.`;
}
