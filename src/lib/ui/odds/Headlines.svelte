<script lang="ts">
  import { cell, count } from '$lib/teaching/odds/chart.ts';
  import type { OddsSection } from '$lib/teaching/odds/odds.ts';

  const { headlines, games }: { headlines: OddsSection['headlines']; games?: number } = $props();
</script>

<dl>
  {#each headlines as { name, exact, seen } (name)}
    <div class="card">
      <dt>{name}</dt>
      <dd class="exact">{exact}</dd>
      <dd>
        {#if games && seen !== undefined}
          Simulated: <b>{cell(seen / games)}</b><br />{count(seen)} of {count(games)}
        {:else}
          Simulated:<br />no games yet
        {/if}
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.75rem;
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums;
  }
  div {
    align-content: center;
    padding: 0.6rem 1rem;
  }
  dt {
    font-weight: 700;
  }
  .exact {
    font-size: clamp(1.4rem, 2.4vw, 1.9rem);
    font-weight: 800;
  }
</style>
