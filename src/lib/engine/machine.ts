import {
  createActor,
  type AnyStateMachine,
  type ContextFrom,
  type EventFromLogic,
  type InputFrom,
  type Snapshot,
} from 'xstate';
import { edgeId } from './edges.ts';

/** Where a machine stands, and the edge that brought it there. */
export interface Move<Context> {
  readonly edge?: string;
  readonly state: string;
  readonly context: Context;
}

export type SavedMachine = Snapshot<unknown>;

export interface Driver<Machine extends AnyStateMachine> {
  current(): Move<ContextFrom<Machine>>;
  /** The move has no edge if the machine does not take that event where it stands. */
  send(event: EventFromLogic<Machine>): Move<ContextFrom<Machine>>;
  save(): SavedMachine;
}

/** Runs a machine in a private actor, telling which edge each event takes. */
export function drive<Machine extends AnyStateMachine>(
  machine: Machine,
  input: InputFrom<Machine>,
  saved?: SavedMachine,
): Driver<Machine> {
  let taken: string | undefined;
  const actor = createActor<AnyStateMachine>(machine, {
    input,
    snapshot: saved,
    inspect(event): void {
      if (event.type === '@xstate.microstep' && event._transitions.length > 0)
        taken = edgeId(event._transitions[0]);
    },
  }).start();

  function current(): Move<ContextFrom<Machine>> {
    const { value, context } = actor.getSnapshot() as { value: string; context: ContextFrom<Machine> };
    return { edge: taken, state: value, context };
  }

  return {
    current,
    send(event): Move<ContextFrom<Machine>> {
      taken = undefined;
      if (actor.getSnapshot().status === 'active') actor.send(event);
      return current();
    },
    save: () => actor.getPersistedSnapshot(),
  };
}
