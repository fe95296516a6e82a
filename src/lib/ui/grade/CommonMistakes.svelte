<script lang="ts">
  import { resolve } from '$app/paths';
  import { counted } from '$lib/base/words.ts';
  import { getClassroom } from './classroom.svelte.ts';
  import type { TableView } from './table-view.svelte.ts';

  const { view }: { view: TableView } = $props();
  const classroom = getClassroom();
  const FIRST_SHOWN = 5;
  let showsAll = $state(false);
</script>

{#if view.mistakes.length === 0}
  <p class="aside">No mistake has been found{classroom.waiting.length > 0 ? ' so far' : ''}.</p>
{:else}
  <ol class="bare stack">
    {#each view.mistakes.slice(0, showsAll ? undefined : FIRST_SHOWN) as { title, madeBy, link } (title)}
      <li>
        <button
          aria-pressed={view.filter === title}
          aria-label="Show the {counted(madeBy.length, 'student')}: {title}"
          title="Show only these students"
          onclick={() => view.show(title)}
        >
          {madeBy.length}
        </button>
        <div>
          <p>{title}</p>
          <!-- In a tab of its own, so that the testing goes on. -->
          {#if link}<a href="{resolve('/')}{link.path}" target="_blank">{link.label}</a>{/if}
        </div>
      </li>
    {/each}
  </ol>
  {#if view.mistakes.length > FIRST_SHOWN && !showsAll}
    <div>
      <button class="quiet" onclick={() => (showsAll = true)}>
        Show {view.mistakes.length - FIRST_SHOWN} more
      </button>
    </div>
  {/if}
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 2.8rem minmax(0, 1fr);
    gap: 0.6rem;
    align-items: start;
  }
  button {
    padding-inline: 0;
  }
  a {
    font-size: 0.92rem;
  }
</style>
