import { assertEvent, assign, setup } from 'xstate';
import { edge, Machine, type EdgeIn, type Move } from '../../engine/machine.ts';

export interface DraContext {
  readonly key?: number;
}

export type DraEvent =
  | { type: 'ROLL'; sum: number }
  | { type: 'AGAIN' }
  | { type: 'CATCH' }
  | { type: 'RETRY' }
  | { type: 'ABANDON' };

const rules = setup({
  types: { context: {} as DraContext, events: {} as DraEvent },
  guards: {
    sumIn: ({ event }, sums: readonly number[]) => event.type === 'ROLL' && sums.includes(event.sum),
    sumIsKey: ({ context, event }) => event.type === 'ROLL' && event.sum === context.key,
    hasKey: ({ context }) => context.key !== undefined,
  },
  actions: {
    setKey: assign(({ event }) => {
      assertEvent(event, 'ROLL');
      return { key: event.sum };
    }),
  },
});

const config = rules.createStateConfig({
  states: {
    firstRoll: {
      on: {
        ROLL: [
          { guard: { type: 'sumIn', params: [7, 11] }, target: 'win', meta: edge('firstWin') },
          { guard: { type: 'sumIn', params: [2, 3, 12] }, target: 'lose', meta: edge('firstLose') },
          { actions: 'setKey', target: 'keySet', meta: edge('setKey') },
        ],
        CATCH: { target: 'caught', meta: edge('firstCatch') },
        ABANDON: { target: 'abandoned', meta: edge('firstAbandon') },
      },
    },
    keySet: {
      on: { AGAIN: { target: 'rolling', meta: edge('rollAgain') } },
    },
    rolling: {
      on: {
        ROLL: [
          { guard: { type: 'sumIn', params: [7] }, target: 'win', meta: edge('sevenWins') },
          { guard: 'sumIsKey', target: 'lose', meta: edge('keyLoses') },
          { target: 'rolling', meta: edge('other') },
        ],
        CATCH: { target: 'caught', meta: edge('laterCatch') },
        ABANDON: { target: 'abandoned', meta: edge('laterAbandon') },
      },
    },
    win: { type: 'final' },
    lose: { type: 'final' },
    caught: {
      on: {
        RETRY: [
          { guard: 'hasKey', target: 'rolling', meta: edge('laterRetry') },
          { target: 'firstRoll', meta: edge('firstRetry') },
        ],
        ABANDON: { target: 'abandoned', meta: edge('giveUp') },
      },
    },
    abandoned: { type: 'final' },
  },
});

export type DraState = keyof typeof config.states;
export type DraEdge = EdgeIn<typeof config.states>;
export type DraMove = Move<DraContext, DraState, DraEdge>;

const logic = rules.createMachine({ id: 'dra', context: {}, initial: 'firstRoll', ...config });
export const draMachine = new Machine<typeof logic, DraState, DraEdge>(logic);
