import { assertEvent, assign, setup } from 'xstate';
import { edge, Machine, type EdgeIn, type Move } from '../../engine/machine.ts';

export const WINNING_SCORE = 20;

export interface PigContext {
  /** From 1. */
  readonly turn: number;
  /** Banked points only. */
  readonly score: number;
  /** In `held` it is still the amount that was just banked. */
  readonly turnScore: number;
}

export type PigEvent = { type: 'ROLL'; face: number } | { type: 'HOLD' } | { type: 'NEXT' };

const rules = setup({
  types: { context: {} as PigContext, events: {} as PigEvent },
  guards: {
    isOne: ({ event }) => event.type === 'ROLL' && event.face === 1,
    hasEnough: ({ context }) => context.score >= WINNING_SCORE,
  },
  actions: {
    addFace: assign(({ context, event }) => {
      assertEvent(event, 'ROLL');
      return { turnScore: context.turnScore + event.face };
    }),
    wipe: assign({ turnScore: 0 }),
    bank: assign(({ context }) => ({ score: context.score + context.turnScore })),
    startTurn: assign(({ context }) => ({ turn: context.turn + 1, turnScore: 0 })),
  },
});

const config = rules.createStateConfig({
  states: {
    choosing: {
      on: {
        ROLL: [
          { guard: 'isOne', actions: 'wipe', target: 'bust', meta: edge('rollOne') },
          { actions: 'addFace', target: 'choosing', meta: edge('addFace') },
        ],
        HOLD: { actions: 'bank', target: 'held', meta: edge('hold') },
      },
    },
    bust: {
      on: { NEXT: { actions: 'startTurn', target: 'choosing', meta: edge('afterBust') } },
    },
    held: {
      on: {
        NEXT: [
          { guard: 'hasEnough', target: 'finished', meta: edge('finish') },
          { actions: 'startTurn', target: 'choosing', meta: edge('afterHold') },
        ],
      },
    },
    finished: { type: 'final' },
  },
});

export type PigState = keyof typeof config.states;
export type PigEdge = EdgeIn<typeof config.states>;
export type PigMove = Move<PigContext, PigState, PigEdge>;

const logic = rules.createMachine({
  id: 'pig',
  context: { turn: 1, score: 0, turnScore: 0 },
  initial: 'choosing',
  ...config,
});
export const pigMachine = new Machine<typeof logic, PigState, PigEdge>(logic);
