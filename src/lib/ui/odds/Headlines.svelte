<script lang="ts">
  import { gameChances } from '$lib/games/chicago/odds/exact.ts';
  import { CRAPS, DRA, winChance } from '$lib/games/dra/odds/exact.ts';
  import { fractionAndPercent } from '$lib/teaching/odds/exact.ts';
  import type { Results } from '$lib/teaching/odds/simulate.ts';
  import { cell, count } from '$lib/teaching/odds/chart.ts';

  const { results }: { results?: Results } = $props();
  const tie = gameChances('draw').tie;
  const headlines = $derived([
    { name: 'You win DrA’s game', exact: fractionAndPercent(winChance(DRA), 2), seen: results?.dra.wins },
    {
      name: 'You win ordinary craps',
      exact: fractionAndPercent(winChance(CRAPS), 2),
      seen: results?.craps.wins,
    },
    { name: 'Chicago ends in a tie', exact: cell(tie.valueOf()), seen: results?.chicago.ties },
  ]);
</script>

<dl>
  {#each headlines as { name, exact, seen } (name)}
    <div>
      <dt>{name}</dt>
      <dd class="exact">{exact}</dd>
      <dd>
        {#if results && seen !== undefined}
          Simulated: <b>{cell(seen / results.games)}</b><br />{count(seen)} of {count(results.games)}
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
    margin: 0;
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums;
  }
  div {
    align-content: center;
    padding: 0.6rem 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.9rem;
    background: var(--panel);
  }
  dt {
    font-weight: 700;
  }
  dd {
    margin: 0;
  }
  .exact {
    font-size: clamp(1.4rem, 2.4vw, 1.9rem);
    font-weight: 800;
  }
</style>
