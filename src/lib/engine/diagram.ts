import type { AnyStateMachine } from 'xstate';
import { edgesOf, type Edge } from './edges.ts';

export type Point = readonly [x: number, y: number];

export interface StateLayout {
  readonly label: string;
  /** The centre. */
  readonly at: Point;
  readonly size: Point;
  /** Drawn as an ending although the machine can go on from it. */
  readonly result?: boolean;
  /** Its colour when current, if an exception leads to it. */
  readonly tone?: 'thrown' | 'caught';
}

export interface EdgeLayout {
  /** Corners, from the border of one state to the border of the next. */
  readonly route: readonly Point[];
  readonly label?: string;
  /** The label's centre: on the edge, or close beside a short one. */
  readonly labelAt?: Point;
  readonly exceptional?: boolean;
}

/** Positions tuned by hand. Which states and edges exist, and what they join, comes from the machine. */
export interface Layout {
  readonly size: Point;
  readonly states: Readonly<Record<string, StateLayout>>;
  readonly edges: Readonly<Record<string, EdgeLayout>>;
}

export interface Diagram {
  readonly size: Point;
  readonly states: readonly (StateLayout & { readonly id: string; readonly final: boolean })[];
  readonly edges: readonly (EdgeLayout & Edge)[];
}

function placed<Placing>(placings: Readonly<Record<string, Placing>>, id: string): Placing {
  if (!(id in placings)) throw new Error(`The diagram's layout has no place for ${id}`);
  return placings[id];
}

/** The machine without the edges that cannot be taken in this setup, or the states that only they reach. */
export function drawDiagram(
  machine: AnyStateMachine,
  layout: Layout,
  impossible: readonly string[],
): Diagram {
  const edges = edgesOf(machine).filter(({ id }) => !impossible.includes(id));
  const states = Object.values(machine.root.states).filter(({ key }) =>
    edges.some(({ from, to }) => from === key || to === key),
  );
  return {
    size: layout.size,
    states: states.map(({ key, type }) => {
      const place = placed(layout.states, key);
      return { ...place, id: key, final: type === 'final' || place.result === true };
    }),
    edges: edges.map((edge) => ({ ...edge, ...placed(layout.edges, edge.id) })),
  };
}

export function withoutUntakenExceptions(diagram: Diagram, path: readonly string[]): Diagram {
  const edges = diagram.edges.filter(({ id, exceptional }) => !exceptional || path.includes(id));
  const states = diagram.states.filter(({ id }) => edges.some(({ from, to }) => from === id || to === id));
  return { ...diagram, edges, states };
}
