<script lang="ts">
  import { parseTime } from '$lib/base/parse.ts';
  import type { OutputReport } from '$lib/output-check/report.ts';
  import type { SeedSearch } from '$lib/output-check/seeds/search.ts';
  import { onDestroy } from 'svelte';
  import type { OutputCheck } from '../state.svelte.ts';
  import { readField, SEARCH_FAILED, seedFinder, timeOfRun, type SeedFinder } from './seed-finder.ts';

  const { check, report }: { check: OutputCheck; report: OutputReport } = $props();
  const id = $props.id();
  let progress: number | undefined = $state();
  let result: Pick<SeedSearch, 'matches' | 'message'> | undefined = $state.raw();
  let problem: string | undefined = $state();
  let finder: SeedFinder | undefined;

  async function search(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    finder?.stop();
    result = progress = undefined;
    problem = readField(check.work.ranAt, parseTime).problem;
    if (problem) return;
    progress = 0;
    finder = seedFinder();
    result = await finder
      .find(report, timeOfRun(check.work.ranAt), (fraction) => (progress = fraction))
      .catch(() => ({ matches: [], message: SEARCH_FAILED }));
    finder.stop();
  }

  onDestroy(() => finder?.stop());
</script>

<form class="stack" onsubmit={search}>
  <p class="aside">With this run’s seed, you can repeat it in your debugger.</p>
  <div class="row">
    <label class="field">
      When it ran, if not today
      <input
        bind:value={() => check.work.ranAt, (ranAt) => check.change({ ranAt })}
        placeholder="YYYY-MM-DD"
        size="12"
        autocomplete="off"
        aria-invalid={problem !== undefined}
        aria-describedby={id}
      />
    </label>
    <button>Find my seed</button>
  </div>
  <div {id} class="stack" aria-live="polite">
    {#if problem}
      <p class="problem">{problem}</p>
    {:else if result}
      <p>{result.message}</p>
      {#if result.matches.length > 0 && !result.matches[0].unseeded}
        <pre><code>srand({result.matches[0].seed});</code></pre>
      {/if}
    {:else if progress !== undefined}
      <label class="field">Searching… <progress value={progress}></progress></label>
    {/if}
  </div>
</form>
