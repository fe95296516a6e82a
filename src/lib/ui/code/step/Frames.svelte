<!-- @component The stack, the globals and the heap of a student's program. A value leads to the line that set it. -->
<script lang="ts">
  import { counted } from '$lib/base/words.ts';
  import { textOf } from '$lib/debugger/narration.ts';
  import type { DebugStep } from '$lib/debugger/step.ts';
  import type { Value } from '$lib/debugger/value-reader.ts';
  import StackPanel from '../../shared/code/StackPanel.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import type { Stepping } from './stepping.svelte.ts';

  const { stepping, step }: { stepping: Stepping; step: DebugStep } = $props();
  const workspace = getWorkspace();
  const { frames, globals, elsewhere } = $derived(stepping.variables);
  const apart = $derived([
    {
      title: 'Other objects',
      hint: 'Objects made with new or malloc, and temporary ones',
      variables: elsewhere,
    },
    { title: 'Globals', variables: globals },
  ]);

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

{#snippet leftOut(calls: number)}{@render showMore(counted(calls, 'more call'))}{/snippet}

<div class={{ stale: workspace.isRunStale }}>
  <StackPanel {step} {frames} {apart} {extra} {leftOut} onpick={(place) => workspace.showPlace(place)} />
</div>

<style>
  div {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .stale {
    filter: grayscale(1);
  }
  .more {
    min-height: 1.5rem;
    padding: 0 0.2rem;
  }
  @media (max-width: 999px) {
    div {
      --heading-width: 100%;
    }
  }
</style>
