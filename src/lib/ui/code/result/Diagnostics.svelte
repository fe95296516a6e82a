<script lang="ts">
  import type { ExplainedDiagnostic } from '$lib/code-check/report.ts';
  import PlaceButton from './PlaceButton.svelte';

  const { diagnostics }: { diagnostics: readonly ExplainedDiagnostic[] } = $props();

  const MOST_SHOWN = 20;
  const sorted = $derived(
    ['error', 'warning'].flatMap((kind) => diagnostics.filter(({ severity }) => severity === kind)),
  );
</script>

{#if sorted.length > 0}
  <section class="panel" aria-label="From the compiler">
    <h2>From the compiler</h2>
    <ul class="stack bare">
      {#each sorted.slice(0, MOST_SHOWN) as one (one)}
        <li>
          <p>
            {#if one.isOurLimit}<b class="accent unsure">Not possible here</b>
            {:else if one.severity === 'error'}<b class="problem">Error</b>
            {:else}<b class="accent unsure">Warning</b>{/if}
            <PlaceButton place={one} />
          </p>
          {#if one.plain}<p>{one.plain}</p>{/if}
          <p><code class={{ aside: one.plain }}>{one.message}</code></p>
        </li>
      {/each}
    </ul>
    {#if sorted.length > MOST_SHOWN}<p class="aside">And {sorted.length - MOST_SHOWN} more.</p>{/if}
  </section>
{/if}

<style>
  code {
    font-size: 0.88rem;
  }
</style>
