<script lang="ts">
  import FilePicker from '../../FilePicker.svelte';
  import { MOST_EDITABLE, named, type TakeFiles } from '../../files.ts';
  import { getCodeCheck } from '../state.svelte.ts';

  const { onfiles }: { onfiles: TakeFiles } = $props();
  const codeCheck = getCodeCheck();
  const id = $props.id();

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = named(event.clipboardData?.files ?? []);
    event.preventDefault();
    if (text === '') return onfiles(files);
    // A paste that is refused stays in the box.
    void codeCheck
      .takeText(text)
      .then(() => codeCheck.refusal && text.length < MOST_EDITABLE && (codeCheck.typed = text));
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
  bind:value={() => codeCheck.typed, (text) => (codeCheck.typed = text)}
  onpaste={(event) => codeCheck.typed === '' && paste(event)}
  rows="4"
  wrap="off"
  spellcheck="false"
  autocapitalize="off"></textarea>
{#if codeCheck.typed.trim() !== ''}
  <div class="row"><button class="primary" onclick={() => codeCheck.takeTyped()}>Use this code</button></div>
{/if}

<style>
  .zone {
    align-items: center;
    padding: 2rem 1rem;
    border: 2px dashed var(--outline);
    border-radius: 0.9rem;
    text-align: center;
  }
</style>
