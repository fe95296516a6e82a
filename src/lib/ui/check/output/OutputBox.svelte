<script lang="ts">
  import { MOST_EDITABLE, named, type TakeFiles } from '../../shared/checking/files.ts';
  import type { OutputCheck } from './state.svelte.ts';
  import { NO_OUTPUT } from './work.ts';

  const { check, onfiles }: { check: OutputCheck; onfiles: TakeFiles } = $props();
  const id = $props.id();
  const PREVIEW = 2000;
  const { outputs, open } = $derived(check.work);
  const { name, text } = $derived(check.output ?? NO_OUTPUT);
  const long = $derived(text.length > MOST_EDITABLE);
  let box: HTMLTextAreaElement;

  export function focus(): void {
    box.focus();
  }

  /** A long paste never reaches the box, and a pasted screenshot gets an answer. */
  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain') ?? '';
    const files = named(event.clipboardData?.files ?? []);
    if (pasted === '' && files.length > 0) onfiles(files);
    else if (pasted === '') return;
    else if (long) check.type(pasted);
    else if (pasted.length <= MOST_EDITABLE) return;
    else check.type(box.value.slice(0, box.selectionStart) + pasted + box.value.slice(box.selectionEnd));
    event.preventDefault();
  }
</script>

{#if outputs.length > 1}
  <div class="row" role="group" aria-label="Runs">
    {#each outputs.keys() as index (index)}
      <button aria-pressed={index === open} onclick={() => check.change({ open: index })}>
        Run {index + 1}
      </button>
    {/each}
    <button class="quiet" onclick={() => check.removeRun()}>Remove this run</button>
  </div>
{/if}
<p>
  <label for={id}><b>Your program’s output</b></label>
  {#if name}<span class="aside">from {name}</span>{/if}
</p>
<textarea
  {id}
  bind:this={box}
  bind:value={() => (long ? text.slice(0, PREVIEW) : text), (typed) => check.type(typed)}
  readonly={long}
  onpaste={paste}
  rows="8"
  wrap="off"
  spellcheck="false"
  autocapitalize="off"
  autocomplete="off"
  placeholder="Paste it here, or drop a file."></textarea>
{#if long}<p class="aside">This is too long to edit here, so the box shows only its beginning.</p>{/if}

<style>
  textarea::placeholder {
    font-family: var(--sans);
  }
</style>
