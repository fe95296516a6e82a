<!-- @component All of a result but its verdict. -->
<script lang="ts">
  import { loadGame } from '$lib/catalogue.ts';
  import type { CodeReport } from '$lib/code-check/report.ts';
  import { statusOf } from '../../shared/checking/verdict-styles.ts';
  import { getWorkspace } from '../workspace.svelte.ts';
  import CheckList from './CheckList.svelte';
  import Diagnostics from './Diagnostics.svelte';
  import PlaceButton from './PlaceButton.svelte';
  import TestedDiagram from './TestedDiagram.svelte';

  const { result }: { result: CodeReport } = $props();
  const workspace = getWorkspace();
  const { checks, diagnostics } = $derived(result);
  /** The others are beside the verdict. */
  const notes = $derived(result.notes.filter(({ stopsGcc }) => !stopsGcc));
  const gameId = $derived(
    checks.some((check) => check.edges?.length && ['passed', 'failed'].includes(statusOf(check)))
      ? result.game
      : null,
  );
  const loading = $derived(gameId ? loadGame(gameId) : undefined);
  const { phase } = $derived(workspace.compiler);
</script>

<div class={['stack', { stale: workspace.isStale }]} inert={phase !== undefined}>
  <Diagnostics {diagnostics} />
  {#await loading then game}
    {#if game}
      <section class="panel" aria-label="What was tested">
        <h2>What was tested</h2>
        <TestedDiagram {game} {checks} />
      </section>
    {/if}
  {:catch}
    <p>The diagram could not be loaded. Reload the page and try again.</p>
  {/await}
  <CheckList heading="The game’s rules" checks={checks.filter(({ group }) => group === 'rules')} />
  <CheckList heading="What the handout asks" checks={checks.filter(({ group }) => group === 'handout')} />
  {#if notes.length > 0}
    <section class="panel" aria-label="Also worth a look">
      <h2>Also worth a look</h2>
      {#each notes as note, index (index)}<p>{note.message} <PlaceButton place={note} /></p>{/each}
    </section>
  {/if}
</div>

<style>
  .stale {
    filter: grayscale(1);
  }
  [inert] {
    opacity: 0.45;
  }
</style>
