import { chicagoMachine, FIRST_ROUND, LAST_ROUND, PLAYERS } from './machine.ts';
import type { ChicagoContext, ChicagoEdge, ChicagoState, Player } from './machine.ts';

const TURN_STATES: readonly ChicagoState[] = ['playerOne', 'playerTwo'];
const WINNING_STATES: readonly ChicagoState[] = ['oneWins', 'twoWins'];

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
    const { edge, context } = chicagoMachine.ask(TURN_STATES[player], contextAt(round, [[], []]), {
      type: 'ROLL',
      sum,
    });
    turnOutcomes.set(index, (outcome = { edge, score: context.turns[player][0] }));
  }
  return outcome;
}

export interface Place {
  readonly round: number;
  readonly player: Player;
  /** The edges that lead to it from the turn before. */
  readonly edges: readonly ChicagoEdge[];
}

function placesInGame(): Place[] {
  const machine = chicagoMachine.start({ ties: 'draw', firstRound: FIRST_ROUND });
  const places: Place[] = [];
  let edges: ChicagoEdge[] = [];
  for (let move = machine.current(); move.edge || places.length === 0;) {
    const player = TURN_STATES.indexOf(move.state);
    if (player >= 0) places.push({ round: move.context.round, player: player as Player, edges });
    move = machine.send(player >= 0 ? { type: 'ROLL', sum: 0 } : { type: 'NEXT' });
    edges = player >= 0 || !move.edge ? [] : [...edges, move.edge];
  }
  return places;
}

/** The turns of a game, in the order that the machine takes them. */
export const PLACES: readonly Place[] = placesInGame();

export interface GameOutcome {
  readonly edge: ChicagoEdge;
  /** Absent for a tie. */
  readonly winner?: Player;
}

const gameOutcomes = new Map<string, GameOutcome>();

/** What the machine makes of these totals after the last round. */
export function gameOutcome(one: number, two: number): GameOutcome {
  let outcome = gameOutcomes.get(`${one} ${two}`);
  if (!outcome) {
    const { edge, state } = chicagoMachine.ask('roundEnd', contextAt(LAST_ROUND, [[one], [two]]), {
      type: 'NEXT',
    });
    outcome = { edge, winner: PLAYERS.find((player) => WINNING_STATES[player] === state) };
    gameOutcomes.set(`${one} ${two}`, outcome);
  }
  return outcome;
}
