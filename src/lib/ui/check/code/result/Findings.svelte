<!-- @component All of a result but its verdict. -->
<script lang="ts">
  import { loadGame } from '$lib/catalogue.ts';
  import type { CodeReport } from '$lib/code-check/report.ts';
  import Progress from '../compiler/Progress.svelte';
  import { getCodeCheck } from '../state.svelte.ts';
  import CheckList from './CheckList.svelte';
  import PlaceButton from './PlaceButton.svelte';
  import SeedForm from './SeedForm.svelte';
  import TestedDiagram from './TestedDiagram.svelte';

  const { result }: { result: CodeReport } = $props();
  const codeCheck = getCodeCheck();
  const { checks, diagnostics } = $derived(result);
  /** The others are beside the verdict. */
  const notes = $derived(result.notes.filter(({ stopsGcc }) => !stopsGcc));
  const gameId = $derived(checks.length > 0 ? result.game : null);
  const loading = $derived(gameId ? loadGame(gameId) : undefined);
  const { phase } = $derived(codeCheck.compiler);

  const MOST_SHOWN = 20;
  const sorted = $derived(
    ['error', 'warning'].flatMap((kind) => diagnostics.filter(({ severity }) => severity === kind)),
  );
</script>

<div class={['stack', { stale: codeCheck.isStale }]} inert={phase !== undefined && phase !== 'tracing'}>
  {#if sorted.length > 0}
    <section class="panel" aria-label="From the compiler">
      <h2>From the compiler</h2>
      <ul class="stack bare">
        {#each sorted.slice(0, MOST_SHOWN) as one (one)}
          <li>
            <p>
              {#if one.isOurLimit}<b class="accent unsure">Not possible here</b>
              {:else if one.severity === 'error'}<b class="problem">Error</b>
              {:else}<b class="accent unsure">Warning</b>{/if}
              <PlaceButton place={one} />
            </p>
            {#if one.plain}<p>{one.plain}</p>{/if}
            <p><code class={{ aside: one.plain }}>{one.message}</code></p>
          </li>
        {/each}
      </ul>
      {#if sorted.length > MOST_SHOWN}<p class="aside">And {sorted.length - MOST_SHOWN} more.</p>{/if}
    </section>
  {/if}
  {#await loading then game}
    {#if game}
      <section class="panel" aria-label="What was tested">
        <h2>What was tested</h2>
        <TestedDiagram {game} {checks} hidden={!!codeCheck.stepping} />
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
  {#await loading?.catch(() => undefined) then game}
    {#if game && result.isRunnable}<SeedForm {game} />{/if}
  {/await}
</div>
{#if phase === 'tracing'}
  <div class="panel tracing" role="status">
    <Progress compiler={codeCheck.compiler} {phase} />
  </div>
{/if}

<style>
  .stale {
    filter: grayscale(1);
  }
  [inert] {
    opacity: 0.45;
  }
  /* The button that was pressed may be far down the page. */
  .tracing {
    position: fixed;
    right: 1rem;
    bottom: 1rem;
    z-index: 4;
    max-width: calc(100vw - 2rem);
    box-shadow: 0 0.3rem 1.5rem rgb(0 0 0 / 30%);
  }
  code {
    font-size: 0.88rem;
  }
</style>
