<script lang="ts">
  import type { Check } from '$lib/code-check/report.ts';
  import { SIGNS, statusOf } from '../../shared/checking/verdict-styles.ts';
  import Evidence from './Evidence.svelte';

  const { heading, checks }: { heading: string; checks: readonly Check[] } = $props();
  const passes = $derived(checks.filter(({ passed }) => passed));
  const others = $derived(
    [false, null].flatMap((outcome) => checks.filter(({ passed }) => passed === outcome)),
  );
  /** More passes than this would bury what matters. */
  const MOST_PASSES_SHOWN = 6;
</script>

{#snippet list(some: readonly Check[])}
  <ul class="bare">
    {#each some as check (check)}
      {const status = $derived(statusOf(check))}
      <li>
        <details>
          <summary>
            <span class={[status, { accent: status !== 'untested' }]} role="img" aria-label="{status}:">
              {SIGNS[status]}
            </span>
            {check.title}
          </summary>
          <div class="stack">
            <p>{check.message}</p>
            <Evidence {check} />
          </div>
        </details>
      </li>
    {/each}
  </ul>
{/snippet}

{#if checks.length > 0}
  <section class="panel" aria-label={heading}>
    <h2>{heading} <span class="aside">{passes.length} of {checks.length} pass</span></h2>
    {#if passes.length <= MOST_PASSES_SHOWN}
      {@render list([...others, ...passes])}
    {:else}
      {#if others.length > 0}{@render list(others)}{/if}
      <details><summary>The {passes.length} that pass</summary>{@render list(passes)}</details>
    {/if}
  </section>
{/if}

<style>
  h2 span {
    margin-left: 0.4rem;
    font-size: 1rem;
    font-weight: 400;
  }
  li summary {
    color: inherit;
    font-weight: 400;
  }
  li .stack {
    margin: 0.2rem 0 0.7rem 1.1rem;
  }
  summary span {
    display: inline-block;
    width: 1rem;
    font-weight: 800;
    text-align: center;
  }
</style>
