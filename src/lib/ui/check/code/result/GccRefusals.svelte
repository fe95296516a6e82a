<!-- @component What builds here and not under g++, so that "Passes" is not the last word on it. -->
<script lang="ts">
  import { ODD_SPACES } from '$lib/code-check/submission/gcc-refusals.ts';
  import type { CodeNote } from '$lib/code-check/submission/submission.ts';
  import { getCodeCheck } from '../state.svelte.ts';
  import PlaceButton from './PlaceButton.svelte';

  const { notes }: { notes: readonly CodeNote[] } = $props();
  const codeCheck = getCodeCheck();
  const refusals = $derived(notes.filter(({ stopsGcc }) => stopsGcc));
  const messages = $derived([...new Set(refusals.map(({ message }) => message))]);
</script>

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
          <button onclick={() => codeCheck.replaceOddSpaces()}>Replace the spaces</button>
        </div>
      {/if}
    {/each}
  </section>
{/if}

<style>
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
