<script lang="ts">
  import type { Chart } from '$lib/teaching/odds/chart.ts';
  import Plot from './Plot.svelte';

  const { chart, level = 3 }: { chart: Chart; level?: 2 | 3 } = $props();
</script>

<figure class="card">
  <figcaption>
    <div class="title" role="heading" aria-level={level}>{chart.title}</div>
    <p>{chart.notice}</p>
  </figcaption>
  <Plot {chart} />
  <ul class="row bare" aria-label="Legend">
    {#each chart.series as { name, tone, mark } (name)}
      <li class="line-up" data-tone={tone}><span class={mark}></span>{name}</li>
    {/each}
    {#if chart.series.some(({ simulated }) => simulated)}
      <li class="line-up"><span class="dot"></span>Simulated</li>
    {/if}
  </ul>
  <details>
    <summary>Table<span class="screen-reader-only">: {chart.title}</span></summary>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a narrow screen scrolls it, by key too) -->
    <div class="scroller" role="group" aria-label={chart.y.name} tabindex="0">
      <table>
        <caption>{chart.y.name}</caption>
        <thead>
          <tr>
            {#each chart.columns as column (column)}<th scope="col">{column}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each chart.rows as [heading, ...cells] (heading)}
            <tr>
              <th scope="row">{heading}</th>
              {#each cells as text, column (column)}<td>{text}</td>{/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </details>
</figure>

<style>
  figure {
    min-width: 0;
    padding: 0.8rem clamp(0.6rem, 2vw, 1.1rem);
  }
  figure :global([data-tone='first']) {
    --tone: var(--now);
    --tone-fill: var(--now);
  }
  /* Hollow, so that the two differ by more than colour. */
  figure :global([data-tone='second']) {
    --tone: light-dark(#c2610a, var(--number));
    --tone-fill: var(--edited-wash);
  }
  figure :global([data-tone='plain']) {
    --tone: var(--muted);
  }
  .title {
    font-size: 1.35rem;
    font-weight: 700;
  }
  p {
    margin: 0.2rem 0 0.5rem;
    font-size: 1.15rem;
  }
  ul {
    gap: 0.1rem 1.1rem;
    justify-content: center;
    margin: 0.3rem 0 0;
    font-size: 1.05rem;
  }
  .bar {
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--tone);
    background: var(--tone-fill);
  }
  .line,
  .dashes {
    width: 1.6rem;
    border-top: 4px solid var(--tone);
  }
  .dashes {
    border-top: 3px dashed var(--tone);
  }
  .dot {
    width: 0.7rem;
    height: 0.7rem;
    border-radius: 50%;
    background: var(--ink);
  }
  summary {
    width: fit-content;
  }
  .scroller {
    overflow-x: auto;
  }
  table {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  th,
  td {
    padding: 0.2rem 0.4rem;
    border-bottom: 1px solid var(--rule);
  }
  td {
    white-space: nowrap;
  }
</style>
