<!-- @component What became of the last files: refused, waiting for an answer, or undoable. -->
<script lang="ts">
  import { shortListOf } from '$lib/base/words.ts';
  import { getWorkspace } from '../workspace.svelte.ts';

  /** Leaves out the offer to undo, where room is short. */
  const { isBrief }: { isBrief: boolean } = $props();
  const { project } = getWorkspace();
  const { offered, undoable, refusal } = $derived(project);
  const reveal = (notice: HTMLElement): void => notice.scrollIntoView({ block: 'nearest' });
</script>

{#if refusal}<p class="panel problem" role="alert" {@attach reveal}>{refusal}</p>{/if}
{#if offered}
  <div class="panel asking" role="alert" {@attach reveal}>
    <p>
      <b>{project.code.edited ? 'You have edited your files here.' : 'You have files of your own here.'}</b>
      Replace them with {shortListOf(
        offered.submission.files.map(({ name }) => name),
        5,
      )}?
      {offered.isExample ? '' : 'Adding the new ones overwrites only files of the same name.'}
    </p>
    <div class="row">
      <button onclick={() => project.replaceWith(offered)}>Replace all my files</button>
      {#if !offered.isExample}<button onclick={() => project.addTo(project.code, offered.submission)}>
          Add to my files
        </button>{/if}
      <button onclick={() => (project.offered = undefined)}>Keep mine</button>
    </div>
  </div>
{:else if undoable && !isBrief}
  {const { code, arrived, notice } = $derived(undoable)}
  <div class="row" role="status">
    <p>{notice}</p>
    <button class="quiet" onclick={() => project.undo()}>Undo</button>
    {#if arrived}
      <button class="quiet" onclick={() => project.addTo(code, arrived)}>Add to them instead</button>
    {/if}
  </div>
{/if}
{#if project.store?.wasDisplaced}
  <p role="status">
    This computer keeps the code from another tab. To keep this code instead, tick “This is my own computer”.
  </p>
{/if}
{#if !project.kept}
  <p class="problem" role="alert">The browser cannot keep these files. Download them before you reload.</p>
{/if}

<style>
  div.panel.asking {
    border-color: var(--edited);
    background: var(--edited-wash);
  }
</style>
