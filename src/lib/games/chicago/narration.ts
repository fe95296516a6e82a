import type { TieRule } from '../../engine/setup.ts';
import type { Annotations, Caption } from '../../engine/step.ts';
import { LAST_ROUND, leaderOf, ROUNDS, totals, type ChicagoContext, type Player } from './machine.ts';

export const PLAYER_NAMES = ['Player One', 'Player Two'] as const;

const TIE_FATES: Readonly<Record<TieRule, { note: string; reason: string }>> = {
  two: { note: 'goes to Two', reason: 'A plain if and else gives a tie to Player Two.' },
  one: { note: 'goes to One', reason: 'With >=, a tie goes to Player One.' },
  draw: { note: 'a draw', reason: 'It is a draw, and counts for nobody.' },
};

export function readyCaption({ round }: ChicagoContext): Caption {
  return {
    headline: `Ready for round ${round}.`,
    detail: 'Each player rolls once a round. A sum equal to the round’s number scores that number.',
  };
}

export function turnCaption(player: Player, round: number): Caption {
  return {
    headline: `${PLAYER_NAMES[player]} is about to roll.`,
    detail: `The goal in round ${round} is ${round}.`,
  };
}

export function rollCaption(player: Player, sum: number, { round, turns }: ChicagoContext): Caption {
  const name = PLAYER_NAMES[player];
  if (!turns[player].at(-1))
    return {
      headline: `${name} rolls ${sum}: no score.`,
      detail: `In round ${round}, only a sum of ${round} scores.`,
    };
  return {
    headline: `${name} rolls ${sum} and scores ${round}!`,
    detail: `The goal in round ${round} is ${round}: a hit.`,
  };
}

export function resultCaption(context: ChicagoContext): Caption {
  const [one, two] = totals(context);
  const leader = leaderOf([one, two]);
  if (leader === undefined)
    return { headline: `A tie, ${one} to ${two}.`, detail: TIE_FATES[context.ties].reason };
  return {
    headline: `${PLAYER_NAMES[leader]} wins, ${Math.max(one, two)} to ${Math.min(one, two)}.`,
    detail: `After round ${LAST_ROUND}, the higher total wins.`,
  };
}

export function championshipCaption(context: ChicagoContext): Caption {
  const [one, two] = context.wins;
  const [lastOne, lastTwo] = totals(context);
  const leader = leaderOf(context.wins);
  return {
    headline:
      leader === undefined
        ? `The championship ends level, ${one} each.`
        : `${PLAYER_NAMES[leader]} is the champion.`,
    detail: `Games won: Player One ${one}, Player Two ${two}. The last game ended ${lastOne} to ${lastTwo}.`,
  };
}

export function annotate(context: ChicagoContext): Annotations {
  const { round, turns, wins, games, game, ties } = context;
  const scores = totals(context);
  return {
    stateNotes: {
      roundStart: `goal = ${round}`,
      tie: TIE_FATES[ties].note,
      tally: `game ${game} of ${games}`,
    },
    board: {
      columns: ROUNDS,
      rows: PLAYER_NAMES.map((name, player) => ({
        name,
        scores: turns[player],
        total: scores[player],
        wins: games === undefined ? undefined : wins[player],
      })),
    },
  };
}
