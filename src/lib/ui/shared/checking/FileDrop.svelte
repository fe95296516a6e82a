<!-- @component While it is on the page, files can be dropped anywhere. -->
<script lang="ts">
  import { droppedFiles, type TakeFiles } from './files.ts';

  const { onfiles }: { onfiles: TakeFiles } = $props();
  /** A drag enters each element before it leaves the last. */
  let entered = $state(0);

  const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;

  async function drop(event: DragEvent): Promise<void> {
    entered = 0;
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer);
    if (files.length > 0) onfiles(files);
  }
</script>

<svelte:window
  ondragenter={(event) => hasFiles(event) && entered++}
  ondragleave={() => (entered = Math.max(0, entered - 1))}
  ondragover={(event) => hasFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

{#if entered > 0}<div aria-hidden="true">Drop them here</div>{/if}

<style>
  div {
    position: fixed;
    inset: 0.75rem;
    z-index: 5;
    display: grid;
    place-items: center;
    border: 3px dashed var(--now);
    border-radius: 1rem;
    background: color-mix(in srgb, var(--now-wash) 92%, transparent);
    font-size: 2rem;
    font-weight: 800;
    pointer-events: none;
  }
</style>
