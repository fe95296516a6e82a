import { createActor, type AnyStateMachine, type AnyTransitionDefinition } from 'xstate';
import type { ContextFrom, EventFromLogic, InputFrom, Snapshot } from 'xstate';

/** Every transition of a game's machine carries this as its `meta`, which names it in the diagram. */
export const edge = <const Id extends string>(id: Id): { edge: Id } => ({ edge: id });

/** The ids that `edge` gives, anywhere in a machine's states. */
export type EdgeIn<States> = IdOf<TransitionsOf<States[keyof States]>>;
type TransitionsOf<State> = State extends { on: infer ByEvent } ? ByEvent[keyof ByEvent] : never;
type IdOf<Of> = Of extends readonly (infer One)[]
  ? IdOf<One>
  : Of extends { meta: { edge: infer Id } }
    ? Id
    : never;

const idOf = ({ meta }: AnyTransitionDefinition): string => (meta as ReturnType<typeof edge>).edge;

/** Where a machine stands, and the edge that brought it there. */
export interface Move<Context, State extends string = string, Edge extends string = string> {
  readonly edge?: Edge;
  readonly state: State;
  readonly context: Context;
}

export type SavedMachine = Snapshot<unknown>;

export interface Driver<Event, Result> {
  current(): Result;
  /** The move has no edge if the machine does not take that event where it stands. */
  send(event: Event): Result;
  save(): SavedMachine;
}

export interface Graph<State extends string = string, Edge extends string = string> {
  readonly states: readonly { readonly id: State; readonly final: boolean }[];
  readonly edges: readonly { readonly id: Edge; readonly from: State; readonly to: State }[];
}

type MoveIn<Logic extends AnyStateMachine, State extends string, Edge extends string> = Move<
  ContextFrom<Logic>,
  State,
  Edge
>;

/** A game's rules: an XState machine, which tells the edge that each event takes. */
export class Machine<Logic extends AnyStateMachine, State extends string, Edge extends string> {
  readonly graph: Graph<State, Edge>;

  constructor(private readonly logic: Logic) {
    const nodes = Object.values(logic.root.states);
    const edges = nodes.flatMap(({ key: from, transitions }) =>
      [...transitions.values()]
        .flat()
        .map((one) => ({ id: idOf(one), from, to: one.target?.[0].key ?? from })),
    );
    const states = nodes.map(({ key, type }) => ({ id: key, final: type === 'final' }));
    this.graph = { states, edges } as Graph as Graph<State, Edge>;
  }

  start(
    input?: InputFrom<Logic>,
    saved?: SavedMachine,
  ): Driver<EventFromLogic<Logic>, MoveIn<Logic, State, Edge>> {
    const actor = createActor<AnyStateMachine>(this.logic, { input, snapshot: saved }).start();
    let taken: AnyTransitionDefinition | undefined;
    const current = (): MoveIn<Logic, State, Edge> => {
      const { value, context } = actor.getSnapshot() as { value: State; context: ContextFrom<Logic> };
      return { edge: taken && (idOf(taken) as Edge), state: value, context };
    };
    const send = (event: EventFromLogic<Logic>): MoveIn<Logic, State, Edge> => {
      const before = actor.getSnapshot();
      taken = before.status === 'active' ? this.logic.getTransitionData(before, event).at(0) : undefined;
      if (taken) actor.send(event);
      return current();
    };
    return { current, send, save: () => actor.getPersistedSnapshot() };
  }

  /** What it would do with one event, from any state and context. Games build their tables with it. */
  ask(
    value: State,
    context: ContextFrom<Logic>,
    event: EventFromLogic<Logic>,
  ): Required<MoveIn<Logic, State, Edge>> {
    const saved = this.logic.getPersistedSnapshot(this.logic.resolveState({ value, context }));
    // Restoring a snapshot ignores the input, but XState still builds a first context from it.
    const { edge, ...after } = this.start(context as InputFrom<Logic>, saved).send(event);
    if (!edge) throw new Error(`No edge leaves ${value} on ${JSON.stringify(event)}`);
    return { ...after, edge };
  }
}
