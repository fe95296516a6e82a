import type { AnyStateMachine, AnyTransitionDefinition } from 'xstate';

export interface Edge {
  readonly id: string;
  readonly from: string;
  readonly to: string;
}

/** Every transition of a game's machine carries this as its `meta`, which names it in the diagram. */
export function edge(id: string): { edge: string } {
  return { edge: id };
}

export function edgeId(transition: AnyTransitionDefinition): string {
  return (transition.meta as ReturnType<typeof edge>).edge;
}

export function edgesOf(machine: AnyStateMachine): Edge[] {
  return Object.values(machine.root.states).flatMap((state) =>
    [...state.transitions.values()].flat().map((transition) => ({
      id: edgeId(transition),
      from: state.key,
      to: transition.target?.[0].key ?? state.key,
    })),
  );
}
