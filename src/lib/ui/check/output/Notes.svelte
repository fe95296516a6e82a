<script lang="ts">
  import type { Note } from '$lib/output-check/report.ts';
  import Difference from './Difference.svelte';

  const { notes }: { notes: readonly Note[] } = $props();
  const MOST_NOTES = 20;
</script>

{#if notes.length > 0}
  <section class="panel" aria-label="Also worth a look">
    <h2>Also worth a look</h2>
    <ul class="stack bare">
      {#each notes.slice(0, MOST_NOTES) as { line, message, difference }, index (index)}
        <li>
          <p>
            {#if line && !/\bline \d/i.test(message)}<b>Line {line}.</b>{/if}
            {message}
          </p>
          {#if difference}<Difference {...difference} />{/if}
        </li>
      {/each}
    </ul>
    {#if notes.length > MOST_NOTES}<p class="aside">And {notes.length - MOST_NOTES} more.</p>{/if}
    {#if notes.some(({ difference }) => difference)}<p class="aside">Each · is a space, and → a tab.</p>{/if}
  </section>
{/if}
