<script lang="ts">
  import type { Note } from '$lib/output-check/report.ts';
  import { diffChars } from 'diff';

  const { notes }: { notes: readonly Note[] } = $props();
  const MOST_NOTES = 20;

  const MOST_CHARACTERS = 300;
  const visible = (text: string): string => text.replaceAll(' ', '·').replaceAll('\t', '→');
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
          {#if difference}
            {const parts = $derived(
              diffChars(difference.expected, difference.actual.slice(0, MOST_CHARACTERS)),
            )}
            <dl>
              <dt class="aside">Handout</dt>
              <!-- prettier-ignore -->
              <dd>{#each parts as { value, added, removed }, index (index)}{#if removed}<mark>{visible(value)}</mark>{:else if !added}{visible(value)}{/if}{/each}</dd>
              <dt class="aside">Yours</dt>
              <!-- prettier-ignore -->
              <dd>{#each parts as { value, added, removed }, index (index)}{#if added}<mark>{visible(value)}</mark>{:else if !removed}{visible(value)}{/if}{/each}</dd>
            </dl>
          {/if}
        </li>
      {/each}
    </ul>
    {#if notes.length > MOST_NOTES}<p class="aside">And {notes.length - MOST_NOTES} more.</p>{/if}
    {#if notes.some(({ difference }) => difference)}<p class="aside">Each · is a space, and → a tab.</p>{/if}
  </section>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.15rem 0.75rem;
    margin: 0.35rem 0 0;
  }
  dd {
    font-family: var(--mono);
    overflow-wrap: anywhere;
  }
  mark {
    border-bottom: 2px solid var(--edited);
    background: var(--edited-wash);
    color: inherit;
    font-weight: 800;
  }
</style>
