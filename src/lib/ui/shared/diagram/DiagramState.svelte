<script lang="ts">
  import { boxAround } from '$lib/engine/diagram-geometry.ts';
  import type { Diagram } from '$lib/engine/diagram.ts';

  interface Props {
    node: Diagram['states'][number];
    note?: string;
    visited: boolean;
    current: boolean;
    tone?: 'thrown' | 'caught';
    onpick?: () => void;
  }
  const props: Props = $props();
  // Each is derived, so that a step redraws only the states that it changes.
  const { node, note, visited, current, tone, onpick } = $derived(props);
  const [x, y] = $derived(node.at);
  const box = $derived(boxAround(node.at, node.size));
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the keyboard has buttons outside the picture) -->
<g
  onclick={onpick}
  data-state={node.id}
  aria-current={current ? 'step' : undefined}
  class={[{ visited, current, pickable: onpick }, tone ?? 'now']}
>
  <rect x={box.x} y={box.y} width={box.width} height={box.height} rx="13" />
  {#if node.final}
    {const ring = $derived(boxAround(node.at, [box.width - 9, box.height - 9]))}
    <rect class="ring" x={ring.x} y={ring.y} width={ring.width} height={ring.height} rx="9" />
  {/if}
  <text {x} y={y + (note ? -1 : 7.5)}>{node.label}</text>
  {#if note}<text class="note" {x} y={y + 16.5}>{note}</text>{/if}
</g>

<style>
  rect {
    fill: var(--panel);
    stroke: var(--outline);
    stroke-width: 2;
  }
  text {
    fill: var(--ink);
    font-size: 22px;
    font-weight: 700;
    text-anchor: middle;
  }
  .note {
    font-size: 16px;
    font-weight: 600;
  }
  .visited rect {
    stroke: var(--ink);
    stroke-width: 3;
  }
  .thrown rect {
    fill: var(--thrown-wash);
    stroke: var(--thrown);
  }
  .current rect {
    fill: var(--accent);
    stroke: var(--accent);
  }
  .pickable:hover rect {
    stroke: var(--now);
  }
  g .ring {
    stroke-width: 1.5;
  }
  .current .ring {
    stroke: var(--on-accent);
  }
  .current text {
    fill: var(--on-accent);
  }
</style>
