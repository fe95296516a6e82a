<script lang="ts">
  import FilePicker from '../../FilePicker.svelte';
  import type { NamedFile } from '../../files.ts';
  import { MOST_EDITABLE } from '../../output/output.ts';
  import type { Workbench } from '../state.svelte.ts';

  const { bench, onfiles }: { bench: Workbench; onfiles: (files: readonly NamedFile[]) => void } = $props();
  const id = $props.id();

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = [...(event.clipboardData?.files ?? [])].map((file) => ({ name: file.name, file }));
    event.preventDefault();
    if (text === '') return onfiles(files);
    // A paste that is refused stays in the box.
    void bench
      .takeText(text)
      .then(() => bench.refusal && text.length < MOST_EDITABLE && (bench.typed = text));
  }
</script>

<div class="stack zone">
  <h2>Drop your files here</h2>
  <p class="aside">All your .cpp and .h files, your project’s folder, or a zip.</p>
  <div class="row"><FilePicker {onfiles} /><FilePicker {onfiles} folder /></div>
</div>
<label for={id}>Or paste your code</label>
<textarea
  {id}
  bind:value={() => bench.typed, (text) => (bench.typed = text)}
  onpaste={(event) => bench.typed === '' && paste(event)}
  rows="4"
  wrap="off"
  spellcheck="false"
  autocapitalize="off"></textarea>
{#if bench.typed.trim() !== ''}
  <div class="row"><button class="primary" onclick={() => bench.takeTyped()}>Use this code</button></div>
{/if}

<style>
  .zone {
    align-items: center;
    padding: 2rem 1rem;
    border: 2px dashed var(--outline);
    border-radius: 0.9rem;
    text-align: center;
  }
  label {
    font-weight: 700;
  }
  textarea {
    padding: 0.6rem 0.75rem;
    font-family: var(--mono);
    resize: vertical;
  }
</style>
