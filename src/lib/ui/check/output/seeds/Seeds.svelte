<script lang="ts">
  import type { OutputReport } from '$lib/output-check/report.ts';
  import { untrack } from 'svelte';
  import type { OutputCheck } from '../state.svelte.ts';
  import SeedComparison from './SeedComparison.svelte';
  import SeedSearch from './SeedSearch.svelte';

  const { check, report }: { check: OutputCheck; report: OutputReport } = $props();
  const seedGiven = untrack(() => check.work.seed !== '');
</script>

<section class="panel" aria-label="Seeds">
  <h2>Get the same dice again</h2>
  {#key report}<SeedSearch {check} {report} />{/key}
  <details open={seedGiven}>
    <summary>I was given a seed</summary>
    <SeedComparison {check} {report} />
  </details>
</section>
