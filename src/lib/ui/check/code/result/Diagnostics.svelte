<script lang="ts">
  import type { Explained } from '$lib/code-check/report.ts';
  import type { Place } from '$lib/cpp/listing.ts';
  import PlaceButton from './PlaceButton.svelte';

  const {
    diagnostics,
    onplace,
  }: { diagnostics: readonly Explained[]; onplace: (place: Partial<Place>) => void } = $props();
  const MOST_SHOWN = 20;
  const sorted = $derived(
    ['error', 'warning'].flatMap((kind) => diagnostics.filter(({ severity }) => severity === kind)),
  );
</script>

{#if sorted.length > 0}
  <section class="panel" aria-label="From the compiler">
    <h2>From the compiler</h2>
    <ul class="stack">
      {#each sorted.slice(0, MOST_SHOWN) as one (one)}
        <li>
          <p>
            {#if one.isOurLimit}<b class="warning">Not possible here</b>
            {:else}<b class={one.severity}>{one.severity === 'error' ? 'Error' : 'Warning'}</b>{/if}
            <PlaceButton place={one} {onplace} />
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
  ul {
    padding: 0;
    list-style: none;
  }
  code {
    font-size: 0.88rem;
  }
  .error {
    color: var(--thrown);
  }
  .warning {
    color: var(--edited);
  }
</style>
