<script lang="ts">
  import type { Checked } from './state.svelte.ts';
  import MarkedLines from './MarkedLines.svelte';

  const { checked, onpick }: { checked: Checked; onpick: (line: number) => void } = $props();
  const { report, output } = $derived(checked);
</script>

<section class="panel" aria-label="What was read">
  <h2>What was read</h2>
  <p class="aside">If a line was misread or missed, choose it and say what it means.</p>
  <MarkedLines {report} label="Your lines" corrected={output.corrections.map(({ line }) => line)} {onpick} />
</section>
