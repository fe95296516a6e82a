import type { Graph } from './machine.ts';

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
export interface Layout<State extends string, Edge extends string> {
  readonly size: Point;
  readonly states: Readonly<Record<State, StateLayout>>;
  readonly edges: Readonly<Record<Edge, EdgeLayout>>;
}

export interface Diagram {
  readonly size: Point;
  readonly states: readonly (StateLayout & Graph['states'][number])[];
  readonly edges: readonly (EdgeLayout & Graph['edges'][number])[];
}

/** Of the exception edges, it has only those that the scenario can take. It has none of `leftOut`. */
export function drawDiagram<State extends string, Edge extends string>(
  graph: Graph<State, Edge>,
  { size, states, edges }: Layout<State, Edge>,
  exceptionEdges: readonly Edge[] = [],
  leftOut: readonly Edge[] = [],
): Diagram {
  const whole = {
    size,
    states: graph.states.map(({ id, final }) => ({ ...states[id], id, final: final || !!states[id].result })),
    edges: graph.edges.filter(({ id }) => !leftOut.includes(id)).map((one) => ({ ...one, ...edges[one.id] })),
  };
  return withoutUntakenExceptions(whole, exceptionEdges);
}

export function withoutUntakenExceptions(diagram: Diagram, path: readonly string[]): Diagram {
  const edges = diagram.edges.filter(({ id, exceptional }) => !exceptional || path.includes(id));
  const states = diagram.states.filter(({ id }) => edges.some(({ from, to }) => from === id || to === id));
  return { ...diagram, edges, states };
}

export function stateLabel({ states }: Diagram, state: string): string | undefined {
  return states.find(({ id }) => id === state)?.label;
}
