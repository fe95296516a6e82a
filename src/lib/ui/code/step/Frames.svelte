<!-- @component Every frame's variables, the globals and the heap, as boxes with arrows between. -->
<script lang="ts">
  import { counted } from '$lib/base/words.ts';
  import { textOf } from '$lib/debugger/narration.ts';
  import type { DebugStep } from '$lib/debugger/step.ts';
  import type { Value } from '$lib/debugger/value-reader.ts';
  import { shortType } from '$lib/dice/exceptions.ts';
  import { fateOf, toneOf } from '../../shared/code/line-marks.ts';
  import VariableView from '../../shared/code/VariableView.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import { arrowsIn, type Arrow } from './arrows.ts';
  import './boxes.css';
  import type { Stepping } from './stepping.svelte.ts';

  const { stepping, step }: { stepping: Stepping; step: DebugStep } = $props();
  const workspace = getWorkspace();
  const { frames, globals, elsewhere } = $derived(stepping.variables);
  const { flight } = $derived(step);
  let board: HTMLElement;
  let width = $state(0);
  let arrows: readonly Arrow[] = $state.raw([]);

  $effect(() => {
    void [stepping.variables, width];
    // The editor measures itself then too, so the page is laid out once for both.
    const frame = requestAnimationFrame(() => (arrows = arrowsIn(board)));
    return () => cancelAnimationFrame(frame);
  });

  const LONGEST_SUMMARY = 18;
  /** The target may be out of view. */
  function summaryOf({ referent, name }: Value): string {
    if (name === 'argv') return '';
    const text =
      referent && referent.kind !== 'link' && (referent.parts?.length ?? 0) < 4 ? textOf(referent) : '?';
    return text.length > LONGEST_SUMMARY || text.includes('?') ? '' : text;
  }

  function goToSetter({ setAt = 0, name, kind, text }: Value): void {
    const { line } = stepping.timeline.steps[stepping.timeline.stepAt(setAt)];
    const what = /^\d/.test(name) ? `element ${name}` : name;
    const value = kind === 'link' || !text || text.length > LONGEST_SUMMARY ? '' : ` to ${text}`;
    workspace.showEvent(setAt, `Line ${line} is about to set ${what}${value}.`);
  }
</script>

{#snippet showMore(text: string)}
  {#if stepping.showsMore}<i class="aside">{text} not shown</i>
  {:else}<button class="quiet more" onclick={() => (stepping.showsMore = true)}>{text}</button>{/if}
{/snippet}

{#snippet contents(value: Value)}
  {#if value.kind === 'link'}
    <span class="dot" data-target={value.target} role="img" aria-label="refers to"></span>
    <span>
      {value.text}
      {#if summaryOf(value)}<span class="summary">{summaryOf(value)}</span>{/if}
    </span>
  {:else}{value.kind === 'unknown' ? `unknown: ${value.text}` : value.text}{/if}
{/snippet}

{#snippet extra(value: Value)}
  {#if value.parts}
    {#if value.more}{@render showMore(`${value.more.toLocaleString('en')} more`)}
    {:else if value.parts.length === 0}<i class="aside">empty</i>{/if}
  {:else if value.setAt !== undefined}
    <button
      class="value"
      title="{value.type ? `${value.type}. ` : ''}Click to see the line that set it."
      aria-label="{value.name} {value.kind === 'link' ? 'refers to' : 'is'} {value.text}{value.changed
        ? ', just changed'
        : ''}"
      onclick={() => goToSetter(value)}
    >
      {@render contents(value)}
    </button>
  {:else}
    <span class="value" title={value.type}>{@render contents(value)}</span>
  {/if}
{/snippet}

{#snippet list(variables: readonly Value[])}
  <ul class="bare boxes">
    {#each variables as variable, index (index)}
      {const isHidden = $derived(
        variables.some(({ name }, other) => other > index && name === variable.name),
      )}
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
  class={{ stale: workspace.isRunStale }}
  aria-label="Call stack"
  tabindex="0"
  bind:clientWidth={width}
>
  <div class="board" bind:this={board}>
    {#if flight}
      <p class={['accent', toneOf(step.kind)]}>
        <b>{shortType(flight.type)}</b>
        {flight.message && `“${flight.message}”`}
      </p>
    {/if}
    <ol class="bare">
      {#each flight?.unwound.slice(-3) ?? [] as name, index (index)}
        <li class="frame unwound thrown accent"><s><code>{name}</code></s><b>unwound</b></li>
      {/each}
      {#each frames.toReversed() as frame, index (frame.depth)}
        {const fate = $derived(fateOf(step, frame.depth - 1, index === 0))}
        {const skipped = $derived(
          (frames[frames.length - index]?.depth ?? frame.depth + 1) - frame.depth - 1,
        )}
        {#if skipped > 0}<li>{@render showMore(counted(skipped, 'more call'))}</li>{/if}
        <li class={['frame', fate?.tone ?? (index === 0 && 'now'), { top: index === 0 }]}>
          <div class="heading">
            <button
              class={['function', { long: frame.name.length > 14 }]}
              title="{frame.file}, line {frame.line}"
              onclick={() => workspace.showPlace(frame)}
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
    {#each [['Other objects', elsewhere], ['Globals', globals]] as const as [title, variables] (title)}
      {#if variables.length > 0}
        <div class="frame apart" role="group" aria-label={title}>
          <div
            class="heading aside"
            title={variables === elsewhere
              ? 'Objects made with new or malloc, and temporary ones'
              : undefined}
          >
            {title}
          </div>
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
  section {
    min-height: 0;
    overflow: auto;
    outline-offset: -3px;
    font-size: 0.9rem;
    scrollbar-width: thin;
    contain: strict;
  }
  .stale {
    filter: grayscale(1);
  }
  .board {
    position: relative;
    padding: 0.15rem 0.7rem 0.5rem;
  }
  .frame {
    display: flex;
    gap: 0 1rem;
    margin-top: 0.25rem;
    padding: 0 0.5rem;
    border: 1px solid var(--accent, var(--outline));
    border-radius: 0.45rem;
    background: var(--panel);
    contain: content;
  }
  .top {
    box-shadow: 0 0 0 1px var(--accent);
  }
  .apart {
    margin-top: 0.6rem;
    border-style: dashed;
    background: none;
  }
  .unwound {
    justify-content: space-between;
    border-style: dashed;
  }
  .heading {
    display: flex;
    flex: 0 0 8.3em;
    flex-direction: column;
    min-width: 0;
    padding-block: 0.45rem 0.15rem;
    font-weight: 700;
    line-height: 1.15;
  }
  .function {
    min-height: 1.6rem;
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
  .top .function {
    color: var(--accent);
  }
  .more {
    min-height: 1.5rem;
    padding: 0 0.2rem;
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
    stroke-width: 1.25;
  }
  .current {
    stroke: var(--now);
    stroke-width: 2;
  }
  @media (max-width: 999px) {
    section {
      font-size: 0.82rem;
    }
    .frame:not(.unwound) {
      flex-direction: column;
      padding-left: 1rem;
    }
    .heading {
      flex: none;
      flex-direction: row;
      align-items: center;
      justify-content: space-between;
      margin-bottom: -0.4rem;
      padding-block: 0.1rem 0;
    }
  }
</style>
