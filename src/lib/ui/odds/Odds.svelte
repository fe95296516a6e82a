<script lang="ts">
  import ChartFigure from './ChartFigure.svelte';
  import { championshipChart, scoreChart } from '$lib/games/chicago/odds/charts.ts';
  import { convergenceChart, keyChart, lengthChart } from '$lib/games/dra/odds/charts.ts';
  import Headlines from './Headlines.svelte';
  import { Simulation } from './simulation.svelte.ts';
  import SimulationForm from './SimulationForm.svelte';

  const simulation = new Simulation();
  const { request, results } = $derived(simulation);
</script>

<SimulationForm {simulation} />
<div class="charts lead">
  <Headlines {results} />
  <ChartFigure chart={convergenceChart(request.games, results)} level={2} />
</div>

<h2>DrA against ordinary craps</h2>
<div class="charts">
  <ChartFigure chart={keyChart(results)} />
  <ChartFigure chart={lengthChart(results)} />
</div>

<h2>Chicago</h2>
<div class="charts">
  <ChartFigure chart={scoreChart(results)} />
  <ChartFigure chart={championshipChart()} />
</div>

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
