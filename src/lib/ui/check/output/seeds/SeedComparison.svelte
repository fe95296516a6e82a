<script lang="ts">
  import { parseSeed } from '$lib/base/parse.ts';
  import type { OutputReport } from '$lib/output-check/report.ts';
  import type { SeedComparison } from '$lib/output-check/seeds/compare.ts';
  import { untrack } from 'svelte';
  import PlatformSelect from '../../../shared/PlatformSelect.svelte';
  import type { OutputCheck } from '../state.svelte.ts';
  import { readField, SEARCH_FAILED, seedFinder, timeOfRun } from './seed-finder.ts';

  const { check, report }: { check: OutputCheck; report: OutputReport } = $props();
  const id = $props.id();
  const { rng, ranAt, seed: typed } = $derived(check.work);
  const { value: seed, problem } = $derived(readField(typed, parseSeed));
  let comparison: SeedComparison | undefined = $state.raw();
  const wasGiven = untrack(() => typed !== '');
  let failed = $state(false);

  // Looking for the cause of a difference can take a search.
  $effect(() => {
    comparison = undefined;
    failed = false;
    if (seed === undefined) return;
    const finder = seedFinder();
    finder.compare(report, { seed, rng, around: timeOfRun(ranAt) }).then(
      (answer) => (comparison = answer),
      () => (failed = true),
    );
    return finder.stop;
  });

  const MOST_ROWS = 12;
  const { rows = [], firstDifference } = $derived(comparison ?? ({} as Partial<SeedComparison>));
  const first = $derived(Math.max(0, (firstDifference ?? 0) - MOST_ROWS / 2));
  const shown = $derived(rows.slice(first, first + MOST_ROWS));
</script>

<details open={wasGiven}>
  <summary>I was given a seed</summary>
  <div class="stack">
    <div class="row">
      <label class="field">
        Seed
        <input
          bind:value={() => typed, (seed) => check.change({ seed })}
          size="10"
          autocomplete="off"
          aria-invalid={problem !== undefined}
          aria-describedby={id}
        />
      </label>
      <PlatformSelect label="Platform" value={rng} onpick={(rng) => check.change({ rng })} />
    </div>
    <div {id} class="stack" aria-live="polite">
      {#if problem || failed}
        <p class="problem">{problem ?? SEARCH_FAILED}</p>
      {:else if comparison}
        {const cause = $derived(comparison.cause)}
        <p>{comparison.message}</p>
        {#if cause}<p><b>Why:</b> {cause.message}</p>{/if}
        {#if cause?.remove}<p>Delete this line:</p>
          <pre><code>{cause.remove}</code></pre>
        {/if}
        {#if cause?.add}<p>Add this line:</p>
          <pre><code>{cause.add}</code></pre>
        {/if}
      {:else if seed !== undefined}
        <p class="aside">Comparing…</p>
      {/if}
    </div>
    {#if comparison}
      <table aria-label="The seed’s dice beside yours">
        <thead><tr><th>Line</th><th>The seed gives</th><th>You printed</th><th>Same?</th></tr></thead>
        <tbody>
          {#each shown as { line, actual, expected, same }, index (index)}
            {const isFirst = $derived(first + index === firstDifference)}
            <tr class={{ first: isFirst }}>
              <td>{line}</td>
              <td>
                {expected.join(', ')}{actual.faces ? '' : ` (sum ${expected.reduce((a, b) => a + b, 0)})`}
              </td>
              <td>{actual.faces?.join(', ') ?? `sum ${actual.sum}`}</td>
              <td>{same ? 'yes' : isFirst ? 'first difference' : 'no'}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if shown.length < rows.length}
        <p class="aside">
          Rolls {first + 1} to {first + shown.length} of {rows.length.toLocaleString('en')}.
        </p>
      {/if}
    {/if}
  </div>
</details>

<style>
  .first {
    background: var(--edited-wash);
    font-weight: 700;
  }
</style>
