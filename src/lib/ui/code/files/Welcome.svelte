<script lang="ts">
  import { entryOf, idsWithSkeleton } from '$lib/catalogue.ts';
  import FilePicker from '../../shared/checking/FilePicker.svelte';
  import { MOST_EDITABLE, named, type TakeFiles } from '../../shared/checking/files.ts';
  import { skeletonOf } from './examples.ts';
  import { getWorkspace } from '../workspace.svelte.ts';

  const { onfiles }: { onfiles: TakeFiles } = $props();
  const { project } = getWorkspace();
  const id = $props.id();

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = named(event.clipboardData?.files ?? []);
    event.preventDefault();
    if (text === '') return onfiles(files);
    // A paste that is refused stays in the box.
    void project
      .takeText(text)
      .then(() => project.refusal && text.length < MOST_EDITABLE && (project.typed = text));
  }
</script>

<div class="stack zone">
  <h2>Drop your files here</h2>
  <p class="aside">All your .cpp and .h files, your project’s folder, or a zip.</p>
  <div class="row"><FilePicker {onfiles} /><FilePicker {onfiles} folder /></div>
</div>
<label for={id}><b>Or paste your code</b></label>
<textarea
  {id}
  bind:value={() => project.typed, (text) => (project.typed = text)}
  onpaste={(event) => project.typed === '' && paste(event)}
  rows="4"
  wrap="off"
  spellcheck="false"
  autocapitalize="off"></textarea>
{#if project.typed.trim() !== ''}
  <div class="row"><button class="primary" onclick={() => project.takeTyped()}>Use this code</button></div>
{/if}
<div class="row">
  <b>Or start from a bare skeleton:</b>
  {#each idsWithSkeleton() as game (game)}
    <button onclick={() => project.take(() => skeletonOf(game))}>{entryOf(game).name} skeleton</button>
  {/each}
</div>

<style>
  .zone {
    align-items: center;
    padding: 2rem 1rem;
    border: 2px dashed var(--outline);
    border-radius: 0.9rem;
    text-align: center;
  }
</style>
