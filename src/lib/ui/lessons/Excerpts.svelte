<!-- @component Lines that a lesson speaks of together, however far apart they are in the listing. -->
<script lang="ts">
  import type { Listing, Place } from '$lib/cpp/listing.ts';
  import CodeLine from '../shared/code/CodeLine.svelte';

  const { listing, places }: { listing: Listing; places: readonly Place[] } = $props();
</script>

{#each places as { file, line }, index (index)}
  {const lines = $derived(listing.linesOf(file))}
  <h2 class="aside">In <code>{listing.functionAround({ file, line })}</code>, in {file}</h2>
  {#each [line - 1, line, line + 1] as number (number)}
    <CodeLine
      line={lines[number - 1]}
      {number}
      marks={number === line
        ? { skipped: false, pill: { file, line, tone: 'now', text: 'look here' } }
        : undefined}
    />
  {/each}
{/each}

<style>
  h2 {
    padding: 0.2em 0.7em;
    background: var(--paper);
    font-size: 0.85em;
    line-height: 1.2;
  }
</style>
