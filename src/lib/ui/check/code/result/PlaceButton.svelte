<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import { getCodeCheck } from '../state.svelte.ts';

  const { place }: { place?: Partial<Place> } = $props();
  const codeCheck = getCodeCheck();
</script>

{#if place?.file}
  <button class="quiet" onclick={() => codeCheck.showPlace(place)}>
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
