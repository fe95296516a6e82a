<script lang="ts">
  import type { Report } from '$lib/output-check/report.ts';
  import { untrack } from 'svelte';
  import type { Desk } from '../state.svelte.ts';
  import SeedComparison from './SeedComparison.svelte';
  import SeedSearch from './SeedSearch.svelte';

  const { desk, report }: { desk: Desk; report: Report } = $props();
  const seedGiven = untrack(() => desk.work.seed !== '');
</script>

<section class="panel" aria-label="Seeds">
  <h2>Get the same dice again</h2>
  {#key report}<SeedSearch {desk} {report} />{/key}
  <details open={seedGiven}>
    <summary>I was given a seed</summary>
    <SeedComparison {desk} {report} />
  </details>
</section>
