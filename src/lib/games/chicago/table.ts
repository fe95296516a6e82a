import { chicagoMachine, FIRST_ROUND, LAST_ROUND } from './machine.ts';
import type { ChicagoContext, ChicagoEdge, Player } from './machine.ts';

export interface TurnOutcome {
  readonly edge: ChicagoEdge;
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
    const state = player === 0 ? 'playerOne' : 'playerTwo';
    const { edge, context } = chicagoMachine.ask(state, contextAt(round, [[], []]), { type: 'ROLL', sum });
    turnOutcomes.set(index, (outcome = { edge, score: context.turns[player][0] }));
  }
  return outcome;
}

/** The edge that the machine takes after the last round, on these totals. */
export function resultEdge(one: number, two: number): ChicagoEdge {
  return chicagoMachine.ask('roundEnd', contextAt(LAST_ROUND, [[one], [two]]), { type: 'NEXT' }).edge;
}
