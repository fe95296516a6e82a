<script lang="ts">
  import { boxAround, labelBox } from '$lib/engine/diagram-geometry.ts';
  import { stateLabel, type Diagram, type Point } from '$lib/engine/diagram.ts';
  import type { MachineView } from '$lib/engine/step.ts';
  import type { Option } from '$lib/teaching/prediction/questions.ts';
  import DiagramEdge from './DiagramEdge.svelte';
  import DiagramState from './DiagramState.svelte';

  interface Props {
    diagram: Diagram;
    view: MachineView;
    roll?: number;
    /** The state in which an exception was thrown. */
    thrownIn?: string;
    /** The answers to a question that is waiting. */
    options?: readonly Option[];
    onanswer?: (index: number) => void;
    /** A transition was picked while no question was waiting. */
    onedge?: (id: string) => void;
  }
  const { diagram, view, roll = 0, thrownIn, options, onanswer, onedge }: Props = $props();

  const walked = $derived(diagram.edges.filter(({ id }) => view.path.includes(id)));
  const nameOf = (state: string): string | undefined => stateLabel(diagram, state);
  const stateName = $derived(nameOf(view.state));
  let focused: string | undefined = $state();

  function picker(part: 'state' | 'edge', id: string): (() => void) | undefined {
    if (!options) return part === 'edge' && onedge ? (): void => onedge(id) : undefined;
    const index = options.findIndex((option) => option[part] === id);
    return index < 0 ? undefined : (): void => onanswer?.(index);
  }

  /** An answer's number stands on a state's corner, or just before an arrow's label. */
  function placeOf({ state, edge }: Option): Point | undefined {
    const node = diagram.states.find(({ id }) => id === state);
    if (node) {
      const { x, y, width } = boxAround(node.at, node.size);
      return [x + width - 2, y + 2];
    }
    const { label, labelAt } = diagram.edges.find(({ id }) => id === edge) ?? {};
    return label && labelAt ? [labelBox(label, labelAt).x - 9, labelAt[1]] : undefined;
  }
</script>

<svg
  viewBox="0 0 {diagram.size[0]} {diagram.size[1]}"
  role="img"
  aria-label="State diagram{stateName ? `. Current state: ${stateName}` : ''}"
>
  {#each diagram.edges as edge (edge.id)}
    <DiagramEdge
      {edge}
      label={view.edgeLabels?.[edge.id] ?? edge.label}
      visited={view.path.includes(edge.id)}
      takenOn={view.taken.includes(edge.id) ? roll : undefined}
      focused={!options && edge.id === focused}
      onpick={picker('edge', edge.id)}
    />
  {/each}
  {#each diagram.states as node (node.id)}
    <DiagramState
      {node}
      onpick={picker('state', node.id)}
      note={node.id === thrownIn ? `thrown ${node.tone ? 'again' : 'here'}` : view.stateNotes?.[node.id]}
      visited={walked.some(({ from, to }) => from === node.id || to === node.id)}
      current={node.id === view.state}
      tone={node.id === thrownIn ? 'thrown' : node.id === view.state ? node.tone : undefined}
    />
  {/each}
  {#each options ?? [] as option, index (index)}
    {const at = $derived(placeOf(option))}
    {#if at}
      <g class="pickable" role="presentation" transform="translate({at})" onclick={() => onanswer?.(index)}>
        <circle r="14" />
        <text y="6.5">{index + 1}</text>
      </g>
    {/if}
  {/each}
</svg>
<!-- A picture may hold no controls, so the keyboard's way to each transition is here. -->
{#if onedge}
  <div class="screen-reader-only" role="group" aria-label="Seeds by transition" hidden={!!options}>
    {#each diagram.edges as { id, from, to, label } (id)}
      <button
        aria-label="Transition from {nameOf(from)} to {nameOf(to)}{label ? `: ${label}` : ''}"
        aria-haspopup="dialog"
        onclick={() => onedge(id)}
        onfocus={() => (focused = id)}
        onblur={() => (focused = undefined)}
      ></button>
    {/each}
  </div>
{/if}

<style>
  div {
    top: 50%;
  }
  svg {
    height: 100%;
    overflow: visible;
  }
  circle {
    fill: var(--now);
    stroke: var(--paper);
    stroke-width: 2.5;
  }
  text {
    fill: var(--on-accent);
    font-size: 19px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
