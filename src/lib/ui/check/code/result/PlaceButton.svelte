<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';

  const { place, onplace }: { place?: Partial<Place>; onplace: (place: Partial<Place>) => void } = $props();
</script>

{#if place?.file}
  <button class="quiet" onclick={() => onplace(place)}>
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
