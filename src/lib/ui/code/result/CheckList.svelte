<script lang="ts">
  import type { Check } from '$lib/code-check/report.ts';
  import { SIGNS, statusOf } from '../../shared/checking/verdict-styles.ts';
  import Prose from '../../shared/Prose.svelte';
  import Evidence from './Evidence.svelte';

  const { heading, checks }: { heading: string; checks: readonly Check[] } = $props();
  const passes = $derived(checks.filter(({ passed }) => passed));
  const failures = $derived(checks.filter(({ passed }) => passed === false));
  const untested = $derived(checks.filter(({ passed }) => passed === null));
  /** More than these would bury what matters. */
  const [MOST_PASSES_SHOWN, MOST_UNTESTED_SHOWN] = [6, 2];
</script>

{#snippet list(some: readonly Check[])}
  <ul class="bare">
    {#each some as check (check)}
      {const status = $derived(statusOf(check))}
      <li>
        <details>
          <summary>
            <span
              class={[status, { accent: status === 'passed' || status === 'failed' }]}
              role="img"
              aria-label="{status}:"
            >
              {SIGNS[status]}
            </span>
            {check.title}
          </summary>
          <div class="stack">
            <p><Prose text={check.message} /></p>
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
    {@render list([
      ...failures,
      ...(passes.length <= MOST_PASSES_SHOWN ? passes : []),
      ...(untested.length <= MOST_UNTESTED_SHOWN ? untested : []),
    ])}
    {#if passes.length > MOST_PASSES_SHOWN}
      <details><summary>The {passes.length} that pass</summary>{@render list(passes)}</details>
    {/if}
    {#if untested.length > MOST_UNTESTED_SHOWN}
      <details>
        <summary>The {untested.length} that are not tested yet</summary>{@render list(untested)}
      </details>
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
