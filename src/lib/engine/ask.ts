import type { AnyStateMachine, ContextFrom, EventFromLogic, InputFrom } from 'xstate';
import { drive, type Move } from './machine.ts';

/** What a machine would do with one event, from any state and context. Games build their tables with it. */
export function ask<Machine extends AnyStateMachine>(
  machine: Machine,
  { state, context }: Move<ContextFrom<Machine>>,
  event: EventFromLogic<Machine>,
): Move<ContextFrom<Machine>> {
  const snapshot = machine.getPersistedSnapshot(machine.resolveState({ value: state, context }));
  // Restoring a snapshot ignores the input, but XState still builds a first context from it.
  return drive(machine, context as InputFrom<Machine>, snapshot).send(event);
}
