<script lang="ts">
  import { mainFailure } from '$lib/code-check/conclusion.ts';
  import type { CodeReport } from '$lib/code-check/report.ts';
  import { ODD_SPACES } from '$lib/code-check/submission/gcc-refusals.ts';
  import { MISTAKES } from '$lib/output-check/mistakes.ts';
  import { codeStyleOf } from '../../shared/checking/verdict-styles.ts';
  import Prose from '../../shared/Prose.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import Causes from './Causes.svelte';
  import Evidence from './Evidence.svelte';
  import PlaceButton from './PlaceButton.svelte';

  const { result }: { result: CodeReport } = $props();
  const workspace = getWorkspace();
  const { sign, headline } = $derived(codeStyleOf(result));
  const { causes, works, next } = $derived(result);
  const subject = $derived(
    mainFailure(result.checks) ??
      result.checks.find(({ passed, message }) => !passed && message === result.message),
  );
  const error = $derived(result.diagnostics.find(({ severity }) => severity === 'error'));
  const warnings = $derived(result.diagnostics.length);

  /** What builds here and not under g++, so that "Passes" is not the last word on it. */
  const refusals = $derived(result.notes.filter(({ stopsGcc }) => stopsGcc));
  const messages = $derived([...new Set(refusals.map(({ message }) => message))]);
</script>

<div
  class={['stack', { stale: workspace.isStale }]}
  data-testid="verdict"
  data-verdict={result.verdict}
  data-stale={workspace.isStale}
>
  <h2><span aria-hidden="true">{sign}</span>{headline}</h2>
  {#if works && !next}<p><span class="good accent" aria-hidden="true">✓</span> {works}</p>{/if}
  {#if subject && causes.length > 0}
    <Causes {causes} title={subject.title} />
    {#if !causes.some(({ message }) => message === result.message)}
      <p><b>What goes wrong:</b> <Prose text={result.message} /></p>
    {/if}
  {:else}
    <p class="message"><Prose text={error ? (error.plain ?? error.message) : result.message} /></p>
  {/if}
  {#if error}
    <p>
      {error.isOurLimit ? '' : 'Fix this error first, since one often causes others.'}
      <PlaceButton place={error} />
    </p>
  {:else if subject && next}
    <p><Prose text={subject.message} /> <PlaceButton place={subject.place} /></p>
    <p><Prose text={subject.hint ?? ''} /></p>
  {:else if subject}
    {#if subject.mistake}<p><b>Likely mistake:</b> {MISTAKES[subject.mistake]}.</p>{/if}
    <Evidence check={subject} primary={causes.length === 0} isExplained={causes.length > 0} />
  {:else if warnings > 0}
    <p>The compiler has {warnings === 1 ? 'a warning' : `${warnings} warnings`} worth reading, below.</p>
  {/if}
  {#if refusals.length > 0}
    <section class="stack" aria-label="Before you hand it in">
      <h3>Before you hand it in</h3>
      {#each messages as message (message)}
        {const alike = $derived(refusals.filter((note) => note.message === message))}
        <div>
          <p>{message}</p>
          <div class="row places">
            {#each alike as note (note)}<PlaceButton place={note} />{/each}
          </div>
        </div>
        {#if alike[0].id === ODD_SPACES}
          <div class="row">
            <button onclick={() => workspace.project.replaceOddSpaces()}>Replace the spaces</button>
          </div>
        {/if}
      {/each}
    </section>
  {/if}
</div>

<style>
  .stale {
    --accent: var(--muted);
  }
  section {
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--edited);
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
  .places {
    gap: 0 0.9rem;
  }
</style>
