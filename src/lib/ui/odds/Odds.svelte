<script lang="ts">
  import type { GameOdds } from '$lib/teaching/odds/odds.ts';
  import ChartFigure from './ChartFigure.svelte';
  import Headlines from './Headlines.svelte';
  import { Simulation } from './simulation.svelte.ts';
  import SimulationForm from './SimulationForm.svelte';

  const { odds }: { odds: ReadonlyMap<string, GameOdds> } = $props();
  const simulation = new Simulation();
  const { request, results } = $derived(simulation);
  const sections = $derived([...odds].map(([id, game]) => game.section(request.games, results?.tallies[id])));
</script>

<SimulationForm {simulation} />
<div class="charts lead">
  <Headlines headlines={sections.flatMap(({ headlines }) => headlines)} games={results?.games} />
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
</style>
