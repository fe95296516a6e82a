<script lang="ts">
  import type { Combined } from '$lib/output-check/report.ts';
  import { loadGame, type GameId } from '$lib/catalogue.ts';
  import type { Desk } from '../state.svelte.ts';
  import CoverageDiagram from './CoverageDiagram.svelte';
  import CoveringSeeds from './CoveringSeeds.svelte';

  const { desk, game, combined }: { desk: Desk; game: GameId; combined: Combined } = $props();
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
    <CoverageDiagram game={loaded} {covered} />
    {#if uncovered.length > 0}
      <details open={combined.verdict === 'consistent' && !combined.mistake}>
        <summary>How to test the rest</summary>
        <CoveringSeeds {desk} game={loaded} {uncovered} />
      </details>
    {/if}
  {:catch}
    <p>The diagram could not be loaded. Reload the page and try again.</p>
  {/await}
</section>
