<!-- @component Each frame's variables as boxes, with an arrow from each reference, for our programs and a student's alike. -->
<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import { shortType } from '$lib/dice/exceptions.ts';
  import type { Frame } from '$lib/engine/step.ts';
  import type { Variable } from '$lib/engine/value.ts';
  import type { Snippet } from 'svelte';
  import { arrowsIn, type Arrow } from './arrows.ts';
  import { beforePaint } from './before-paint.svelte.ts';
  import './boxes.css';
  import { fateOf, toneOf, type MarkedStep } from './line-marks.ts';
  import VariableView from './VariableView.svelte';

  interface Props {
    step: MarkedStep;
    /** Outermost first. `depth` counts from 1, and is given where calls are left out. */
    frames: readonly (Frame & { readonly depth?: number })[];
    /** Variables that are in no frame. */
    apart?: readonly { title: string; hint?: string; variables: readonly Variable[] }[];
    /** Keeps back what will become of each frame. */
    hidesFates?: boolean;
    /** The stack grows upwards, so that a caller keeps its place. Its type shrinks to fit, until this value changes. */
    fitFor?: unknown;
    onpick: (place: Place) => void;
    extra?: Snippet<[Variable]>;
    /** Stands for that many calls. */
    leftOut?: Snippet<[number]>;
  }
  const { step, frames, apart = [], hidesFates, fitFor, onpick, extra, leftOut }: Props = $props();

  /** In pixels. What still does not fit is scrolled to. */
  const SMALLEST_TYPE = 11;
  const { flight } = $derived(step);
  let arrows: readonly Arrow[] = $state.raw([]);
  let panel: HTMLElement;
  let board: HTMLElement;

  const depthOf = (index: number): number => frames[index]?.depth ?? index + 1;

  function measure(isResized: boolean): void {
    if (isResized) board.style.fontSize = '';
    while (fitFor && board.offsetHeight > panel.clientHeight + 1) {
      const size = parseFloat(getComputedStyle(board).fontSize);
      if (size <= SMALLEST_TYPE) break;
      // Smaller type also wraps less, so it shrinks by a little at a time.
      const share = Math.max((0.98 * panel.clientHeight) / board.offsetHeight, 0.9);
      board.style.fontSize = `${Math.max(size * share, SMALLEST_TYPE)}px`;
    }
    const found = arrowsIn(board);
    if (found.length + arrows.length > 0) arrows = found;
  }

  $effect(() => {
    void fitFor;
    board.style.fontSize = '';
  });
</script>

{#snippet list(variables: readonly Variable[])}
  <ul class={['bare boxes', { objects: variables.some(({ parts }) => parts) }]}>
    {#each variables as variable, index (index)}
      {const isHidden = $derived(variables.findLastIndex(({ name }) => name === variable.name) > index)}
      <li title={variable.type}>
        <VariableView
          variable={isHidden ? { ...variable, name: `${variable.name} (hidden)` } : variable}
          {extra}
        />
      </li>
    {/each}
  </ul>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<section
  aria-label="Call stack"
  tabindex="0"
  bind:this={panel}
  {@attach beforePaint(measure, () => [frames, apart, flight, fitFor])}
>
  <div class={['column board', { rising: fitFor }]} bind:this={board}>
    {#if flight}
      <p class={['accent', toneOf(step.kind)]}>
        <b>{shortType(flight.type)}</b>
        {flight.message && `“${flight.message}”`}
      </p>
    {:else if fitFor}
      <h2 class="aside">
        Call stack{step.kind === 'exit' && frames.length > 0 ? ' at the deciding line' : ''}
      </h2>
    {/if}
    <ol class="bare">
      {#each flight?.unwound.slice(-3) ?? [] as name, index (index)}
        <li class="frame unwound thrown accent"><s><code>{name}</code></s><b>unwound</b></li>
      {/each}
      {#each frames.toReversed() as frame, fromTop (depthOf(frames.length - 1 - fromTop))}
        {const index = $derived(frames.length - 1 - fromTop)}
        {const fate = $derived(fateOf(step, depthOf(index) - 1, fromTop === 0, hidesFates))}
        {const gap = $derived(fromTop && depthOf(index + 1) - depthOf(index) - 1)}
        {#if gap > 0}<li>{@render leftOut?.(gap)}</li>{/if}
        <li class={['frame', fate?.tone ?? (fromTop === 0 && 'now'), { top: fromTop === 0 }]}>
          <div class="heading">
            <button
              class={{ long: frame.name.length > 14 }}
              title="{frame.file}, line {frame.line}"
              onclick={() => onpick(frame)}
            >
              <code>{frame.name}</code>
            </button>
            {#if fate}<b class="accent">{fate.text}</b>{/if}
          </div>
          {@render list(frame.variables)}
        </li>
      {:else}
        <li class="aside">The call stack is empty: the program has ended.</li>
      {/each}
    </ol>
    {#each apart as { title, hint, variables } (title)}
      {#if variables.length > 0}
        <div class="frame apart" role="group" aria-label={title}>
          <div class="heading aside" title={hint}>{title}</div>
          {@render list(variables)}
        </div>
      {/if}
    {/each}
    <svg aria-hidden="true">
      {#each arrows as { path, isCurrent }, index (index)}<path
          d={path}
          class={{ current: isCurrent }}
        />{/each}
    </svg>
  </div>
</section>

<style>
  /* A page sets --stack-size. It sets --heading-width to 100% where a name must stand above its variables. */
  section {
    grid-area: var(--stack-area, auto);
    min-height: 0;
    overflow: auto;
    outline-offset: -3px;
    font-size: var(--stack-size);
    scrollbar-width: thin;
    contain: strict;
  }
  /* The arrows run down the left of the variables. */
  .board {
    --lanes: min(1.05em, 0.5em + var(--heading-width, 0%));
    position: relative;
    padding: 0.15em 0.55em 0.35em;
    line-height: 1.15;
  }
  .rising {
    min-height: 100%;
  }
  .rising ol {
    margin-top: var(--stack-rise, auto);
  }
  h2 {
    display: var(--stack-heading, block);
  }
  h2,
  p {
    padding-top: 0.15em;
    font-size: 1em;
    overflow-wrap: anywhere;
  }
  .frame {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.9em;
    margin-top: 0.2em;
    padding: 0 0.5em 0 var(--lanes);
    border: 1px solid var(--accent, var(--outline));
    border-radius: 0.5em;
    background: var(--panel);
    contain: content;
  }
  /* Arrows come in from above, under the heading. */
  .objects {
    padding-top: 0.85em;
  }
  .top {
    box-shadow: 0 0 0 1px var(--accent);
  }
  .apart {
    margin-top: 0.65em;
    border-style: dashed;
    background: none;
  }
  .unwound {
    justify-content: space-between;
    padding-block: 0.15em;
    border-style: dashed;
  }
  .heading {
    display: flex;
    flex: 0 0 var(--heading-width, 8.8em);
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-content: center;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
    padding-top: 0.1em;
    font-weight: 700;
    line-height: 1.05;
  }
  button {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-size: 0.92em;
    font-weight: 700;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 0.76em;
  }
  .top button {
    color: var(--accent);
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  path {
    fill: none;
    stroke: var(--outline);
    stroke-linejoin: round;
    stroke-width: max(1.25px, 0.08em);
  }
  .current {
    stroke: var(--now);
    stroke-width: max(2px, 0.13em);
  }
</style>
