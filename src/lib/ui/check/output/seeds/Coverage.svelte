<script lang="ts">
  import { loadGame } from '$lib/catalogue.ts';
  import { DEFAULT_SETUP } from '$lib/engine/setup.ts';
  import type { Combined } from '$lib/output-check/report.ts';
  import StateDiagram from '../../../shared/diagram/StateDiagram.svelte';
  import type { OutputCheck } from '../state.svelte.ts';
  import CoveringSeeds from './CoveringSeeds.svelte';

  const { check, game, combined }: { check: OutputCheck; game: string; combined: Combined } = $props();
  const { covered, uncovered } = $derived(combined);
  // A prop is read again with every report; a derived value changes only with the game.
  const id = $derived(game);
  const loading = $derived(loadGame(id));
</script>

<section class="panel" aria-label="What has been tested">
  <h2>What has been tested</h2>
  {#await loading}
    <p class="aside">Loading…</p>
  {:then loaded}
    <p>
      {#if uncovered.length === 0}
        Your output has followed every arrow correctly.
      {:else if covered.length === 0}
        Your output has not yet shown any of these arrows being followed.
      {:else}
        Your output has followed {covered.length} of {covered.length + uncovered.length} arrows correctly.
        <span class="aside">Dashed ones are still to be shown.</span>
      {/if}
    </p>
    {const diagram = $derived(loaded.diagram(DEFAULT_SETUP))}
    <div style:aspect-ratio={diagram.size.join(' / ')}>
      <StateDiagram {diagram} view={{ state: '', taken: [], path: covered }} />
    </div>
    {#if uncovered.length > 0}
      <details open={combined.verdict === 'consistent' && !combined.mistake}>
        <summary>How to test the rest</summary>
        <CoveringSeeds {check} game={loaded} {uncovered} />
      </details>
    {/if}
  {:catch}
    <p>The diagram could not be loaded. Reload the page and try again.</p>
  {/await}
</section>

<style>
  div :global([data-edge]:not(.visited) path) {
    stroke-dasharray: 6 7;
  }
  div :global([data-edge].visited) {
    color: var(--now);
  }
  div :global([data-edge].visited path) {
    stroke-width: 5;
  }
</style>
