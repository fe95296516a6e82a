import { ask } from '../../engine/ask.ts';
import { chicagoMachine, FIRST_ROUND, LAST_ROUND, type ChicagoContext, type Player } from './machine.ts';

export const ROUNDS: readonly number[] = Array.from(
  { length: LAST_ROUND - FIRST_ROUND + 1 },
  (_, i) => FIRST_ROUND + i,
);

export interface TurnOutcome {
  readonly edge: string;
  readonly score: number;
}

function contextAt(round: number, turns: ChicagoContext['turns']): ChicagoContext {
  return { ties: 'draw', firstRound: FIRST_ROUND, game: 1, wins: [0, 0], round, turns };
}

const turnOutcomes = new Map<number, TurnOutcome>();

/** What the machine makes of one turn. Far quicker than running it. */
export function turnOutcome(player: Player, round: number, sum: number): TurnOutcome {
  const index = (round * 100 + sum) * 2 + player;
  let outcome = turnOutcomes.get(index);
  if (!outcome) {
    const from = { state: player === 0 ? 'playerOne' : 'playerTwo', context: contextAt(round, [[], []]) };
    const { edge = '', context } = ask(chicagoMachine, from, { type: 'ROLL', sum });
    turnOutcomes.set(index, (outcome = { edge, score: context.turns[player][0] }));
  }
  return outcome;
}

export interface GameOutcome {
  readonly edge: string;
  /** Absent for a tie. */
  readonly winner?: Player;
}

const gameOutcomes = new Map<number, GameOutcome>();

/** What the machine makes of the final totals. */
export function gameOutcome(one: number, two: number): GameOutcome {
  const index = one * 1000 + two;
  let outcome = gameOutcomes.get(index);
  if (!outcome) {
    const from = { state: 'roundEnd', context: contextAt(LAST_ROUND, [[one], [two]]) };
    const { edge = '', state } = ask(chicagoMachine, from, { type: 'NEXT' });
    gameOutcomes.set(
      index,
      (outcome = { edge, winner: state === 'tie' ? undefined : state === 'oneWins' ? 0 : 1 }),
    );
  }
  return outcome;
}
