<script lang="ts">
  import { cell, count } from '$lib/teaching/odds/chart.ts';
  import type { GameOdds } from '$lib/teaching/odds/odds.ts';
  import ChartFigure from './ChartFigure.svelte';
  import { Simulation } from './simulation.svelte.ts';
  import SimulationForm from './SimulationForm.svelte';

  const { odds }: { odds: ReadonlyMap<string, GameOdds> } = $props();
  const simulation = new Simulation();
  const { request, results } = $derived(simulation);
  const sections = $derived([...odds].map(([id, game]) => game.section(request.games, results?.tallies[id])));

  const games = $derived(results?.games);
</script>

<SimulationForm {simulation} />
<div class="charts lead">
  <dl>
    {#each sections.flatMap(({ headlines }) => headlines) as { name, exact, seen } (name)}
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
  {#each sections as { heading, lead } (heading)}{#if lead}<ChartFigure chart={lead} level={2} />{/if}{/each}
</div>

{#each sections as { heading, charts } (heading)}
  <h2>{heading}</h2>
  <div class="charts">
    {#each charts as chart (chart.title)}<ChartFigure {chart} />{/each}
  </div>
{/each}

<style>
  h2 {
    margin: 1.5rem 0 0.6rem;
    font-size: 1.6rem;
  }
  .charts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  @media (min-width: 1000px) {
    .charts {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .lead {
      grid-template-columns: 20rem minmax(0, 1fr);
    }
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 0.75rem;
    font-size: 1.15rem;
    font-variant-numeric: tabular-nums;
  }
  .card {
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
