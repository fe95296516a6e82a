<script lang="ts">
  import { stateLabel, type Diagram } from '$lib/engine/diagram.ts';
  import type { MachineView } from '$lib/engine/step.ts';
  import type { Option } from '$lib/teaching/prediction/questions.ts';
  import DiagramEdge from './DiagramEdge.svelte';
  import DiagramState from './DiagramState.svelte';
  import OptionBadges from './OptionBadges.svelte';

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
  {#if options}<OptionBadges {diagram} {options} {onanswer} />{/if}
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
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
