<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import { getWorkspace } from '../workspace.svelte.ts';

  const { place }: { place?: Partial<Place> } = $props();
  const workspace = getWorkspace();
</script>

{#if place?.file}
  <button class="quiet" onclick={() => workspace.showPlace(place)}>
    {place.file}{place.line ? `, line ${place.line}` : ''}
  </button>
{/if}

<style>
  button {
    min-height: 1.5rem;
    padding: 0;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
