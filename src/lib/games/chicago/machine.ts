import { assign, setup } from 'xstate';
import { range } from '../../base/collections.ts';
import { addUp } from '../../dice/source.ts';
import { edge, Machine, type EdgeIn, type Move } from '../../engine/machine.ts';
import type { TieRule } from '../../engine/setup.ts';

export const FIRST_ROUND = 2;
export const LAST_ROUND = 12;

export const ROUNDS: readonly number[] = range(FIRST_ROUND, LAST_ROUND);
export const TURNS_PER_GAME = ROUNDS.length * 2;
export const DICE_PER_GAME = TURNS_PER_GAME * 2;

export type Player = 0 | 1;
export const PLAYERS: readonly Player[] = [0, 1];
type PerPlayer<Value> = readonly [Value, Value];

export interface ChicagoInput {
  /** Absent for one plain game. */
  readonly games?: number;
  readonly ties: TieRule;
  readonly firstRound: number;
}

export interface ChicagoContext extends ChicagoInput {
  readonly game: number;
  /** Also the round's goal. */
  readonly round: number;
  /** The score of each turn of this game. */
  readonly turns: PerPlayer<readonly number[]>;
  readonly wins: PerPlayer<number>;
}

export type ChicagoEvent = { type: 'ROLL'; sum: number } | { type: 'NEXT' } | { type: 'ABANDON' };

export function totals({ turns }: Pick<ChicagoContext, 'turns'>): PerPlayer<number> {
  return [addUp(turns[0]), addUp(turns[1])];
}

const TIE_GOES_TO: Readonly<Record<TieRule, Player | undefined>> = { one: 0, two: 1, draw: undefined };

/** Who has more, if either has. No other code compares the players. */
export function leaderOf([one, two]: PerPlayer<number>): Player | undefined {
  return one === two ? undefined : one > two ? 0 : 1;
}

/** Who a game that ends with these totals counts for. */
export function winnerOf(scores: PerPlayer<number>, ties: TieRule): Player | undefined {
  return leaderOf(scores) ?? TIE_GOES_TO[ties];
}

const rules = setup({
  types: { context: {} as ChicagoContext, events: {} as ChicagoEvent, input: {} as ChicagoInput },
  guards: {
    hitsGoal: ({ context, event }) => event.type === 'ROLL' && event.sum === context.round,
    roundsLeft: ({ context }) => context.round < LAST_ROUND,
    leads: ({ context }, player: Player) => leaderOf(totals(context)) === player,
    inChampionship: ({ context }) => context.games !== undefined,
    gamesLeft: ({ context }) => context.game < (context.games ?? 1),
  },
  actions: {
    score: assign(({ context: { turns, round } }, { player, hit }: { player: Player; hit: boolean }) => {
      const own = [...turns[player], hit ? round : 0];
      return { turns: player === 0 ? ([own, turns[1]] as const) : ([turns[0], own] as const) };
    }),
    nextRound: assign({ round: ({ context }) => context.round + 1 }),
    countWin: assign(({ context }) => {
      const winner = winnerOf(totals(context), context.ties);
      return {
        wins: [context.wins[0] + Number(winner === 0), context.wins[1] + Number(winner === 1)] as const,
      };
    }),
    nextGame: assign(({ context }) => ({
      game: context.game + 1,
      round: context.firstRound,
      turns: [[], []] as const,
    })),
  },
});

type Score = { type: 'score'; params: { player: Player; hit: boolean } };
const scoring = (player: Player, hit: boolean): Score => ({ type: 'score', params: { player, hit } });

const config = rules.createStateConfig({
  states: {
    roundStart: {
      on: { NEXT: { target: 'playerOne', meta: edge('beginRound') } },
    },
    playerOne: {
      on: {
        ROLL: [
          { guard: 'hitsGoal', actions: scoring(0, true), target: 'playerTwo', meta: edge('oneHits') },
          { actions: scoring(0, false), target: 'playerTwo', meta: edge('oneMisses') },
        ],
        ABANDON: { target: 'abandoned', meta: edge('oneAbandons') },
      },
    },
    playerTwo: {
      on: {
        ROLL: [
          { guard: 'hitsGoal', actions: scoring(1, true), target: 'roundEnd', meta: edge('twoHits') },
          { actions: scoring(1, false), target: 'roundEnd', meta: edge('twoMisses') },
        ],
        ABANDON: { target: 'abandoned', meta: edge('twoAbandons') },
      },
    },
    roundEnd: {
      on: {
        NEXT: [
          { guard: 'roundsLeft', actions: 'nextRound', target: 'roundStart', meta: edge('nextRound') },
          { guard: { type: 'leads', params: 0 }, target: 'oneWins', meta: edge('oneAhead') },
          { guard: { type: 'leads', params: 1 }, target: 'twoWins', meta: edge('twoAhead') },
          { target: 'tie', meta: edge('level') },
        ],
      },
    },
    oneWins: { on: { NEXT: { guard: 'inChampionship', target: 'tally', meta: edge('countOne') } } },
    twoWins: { on: { NEXT: { guard: 'inChampionship', target: 'tally', meta: edge('countTwo') } } },
    tie: { on: { NEXT: { guard: 'inChampionship', target: 'tally', meta: edge('countTie') } } },
    tally: {
      entry: 'countWin',
      on: {
        NEXT: [
          { guard: 'gamesLeft', actions: 'nextGame', target: 'roundStart', meta: edge('nextGame') },
          { target: 'totals', meta: edge('lastGame') },
        ],
      },
    },
    totals: { type: 'final' },
    abandoned: { type: 'final' },
  },
});

export type ChicagoState = keyof typeof config.states;
export type ChicagoEdge = EdgeIn<typeof config.states>;
export type ChicagoMove = Move<ChicagoContext, ChicagoState, ChicagoEdge>;

const logic = rules.createMachine({
  id: 'chicago',
  context: ({ input }) => ({ ...input, game: 1, round: input.firstRound, turns: [[], []], wins: [0, 0] }),
  initial: 'roundStart',
  ...config,
});
export const chicagoMachine = new Machine<typeof logic, ChicagoState, ChicagoEdge>(logic);
