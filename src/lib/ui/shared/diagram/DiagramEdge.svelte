<script lang="ts">
  import { arrowhead, edgePath, LABEL_LINE_HEIGHT, labelBox } from '$lib/engine/diagram-geometry.ts';
  import type { Diagram } from '$lib/engine/diagram.ts';
  import { animateStep } from '../motion.ts';

  interface Props {
    edge: Diagram['edges'][number];
    label?: string;
    visited: boolean;
    /** The roll that has just taken it. A new value sends the token along again. */
    takenOn?: number;
    /** Its button has the keyboard's focus. */
    focused?: boolean;
    onpick?: () => void;
  }
  const props: Props = $props();
  // Each is derived, so that a step redraws only the edges that it changes.
  const { edge, label, visited, takenOn, focused } = $derived(props);
  const isPickable = $derived(props.onpick !== undefined);
  const current = $derived(takenOn !== undefined);

  function travel(token: Element): (() => void) | undefined {
    if (takenOn === undefined) return undefined;
    return animateStep(token, { visibility: ['visible', 'visible'], offsetDistance: ['0%', '100%'] }, 320);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (the keyboard has buttons outside the picture) -->
<g
  onclick={({ detail }) => detail < 2 && props.onpick?.()}
  data-edge={edge.id}
  data-from={edge.from}
  data-to={edge.to}
  aria-current={current ? 'step' : undefined}
  class={{ visited, current, focused, pickable: isPickable, exceptional: edge.exceptional }}
>
  <path d={edgePath(edge, label)} />
  {#if isPickable}
    <polyline
      points={edge.route.join(' ')}
      fill="none"
      stroke="transparent"
      stroke-width="26"
      stroke-linejoin="round"
    />
  {/if}
  <polygon points={arrowhead(edge)} />
  <circle r="8" style:offset-path="path('{edgePath(edge)}')" {@attach travel} />
  {#if label && edge.labelAt}
    {const { x, y, width, height } = $derived(labelBox(label, edge.labelAt))}
    <rect {x} {y} {width} {height} rx="12" />
    {#each label.split('\n') as line, index (index)}
      <text x={edge.labelAt[0]} y={y + 19.5 + index * LABEL_LINE_HEIGHT}>{line}</text>
    {/each}
  {/if}
</g>

<style>
  g {
    color: var(--outline);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  polygon,
  circle {
    fill: currentColor;
  }
  rect {
    fill: transparent;
  }
  text {
    fill: var(--muted);
    font-size: 19px;
    font-weight: 600;
    text-anchor: middle;
  }
  .exceptional:not(.current) path {
    stroke-dasharray: 7 5;
  }
  .visited {
    color: var(--ink);
  }
  .visited path {
    stroke-width: 3.5;
  }
  .visited text {
    fill: var(--ink);
  }
  .current {
    color: var(--now);
  }
  .current.exceptional {
    color: var(--thrown);
  }
  .current path {
    stroke-width: 5.5;
  }
  .current rect {
    fill: currentColor;
  }
  .current text {
    fill: var(--on-accent);
  }
  @media (hover: hover) {
    .pickable:hover polyline {
      stroke: color-mix(in srgb, var(--now) 14%, transparent);
    }
  }
  .focused polyline {
    stroke: color-mix(in srgb, var(--now) 35%, transparent);
  }
  .focused rect {
    stroke: var(--now);
    stroke-width: 3;
  }
  circle {
    visibility: hidden;
  }
</style>
