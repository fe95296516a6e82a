<script lang="ts">
  import { boxAround, labelBox } from '$lib/engine/diagram-geometry.ts';
  import type { Diagram, Point } from '$lib/engine/diagram.ts';
  import type { Option } from '$lib/teaching/prediction/questions.ts';

  type Props = { diagram: Diagram; options: readonly Option[]; onanswer?: (index: number) => void };
  const { diagram, options, onanswer }: Props = $props();

  /** On a state's corner, or just before an arrow's label. */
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

{#each options as option, index (index)}
  {const at = $derived(placeOf(option))}
  {#if at}
    <g role="presentation" transform="translate({at})" onclick={() => onanswer?.(index)}>
      <circle r="14" />
      <text y="6.5">{index + 1}</text>
    </g>
  {/if}
{/each}

<style>
  g {
    cursor: pointer;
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
