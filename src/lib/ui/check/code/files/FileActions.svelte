<script lang="ts">
  import FilePicker from '../../FilePicker.svelte';
  import type { TakeFiles } from '../../files.ts';
  import { getCodeCheck } from '../state.svelte.ts';
  import { nameProblem } from './transfer.ts';

  const { open, onfiles }: { open: string; onfiles: TakeFiles } = $props();
  const codeCheck = getCodeCheck();
  const id = $props.id();
  /** `from` is absent for a new file. */
  let naming: { from?: string; name: string; problem?: string } | undefined = $state();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!naming) return;
    const [from, name] = [naming.from, naming.name.trim()];
    naming.problem = nameProblem(
      name,
      codeCheck.files.map((file) => file.name).filter((other) => other !== from),
    );
    if (naming.problem) return;
    if (from) codeCheck.rename(from, name);
    else codeCheck.write(name, '');
    naming = undefined;
  }
</script>

{#if naming}
  <form class="row" onsubmit={submit}>
    <label for={id}>File name</label>
    <input
      {id}
      bind:value={naming.name}
      aria-invalid={!!naming.problem}
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      {@attach (field) => field.focus()}
    />
    <button class="primary">{naming.from ? 'Rename' : 'Add'}</button>
    <button type="button" onclick={() => (naming = undefined)}>Cancel</button>
    {#if naming.problem}<p class="problem" role="alert">{naming.problem}</p>{/if}
  </form>
{:else}
  <div class="row actions">
    <FilePicker {onfiles} />
    <button onclick={() => codeCheck.download()}>Download files</button>
    <button class="quiet" onclick={() => (naming = { name: '' })}>New file</button>
    <button class="quiet" aria-label="Rename {open}" onclick={() => (naming = { from: open, name: open })}>
      Rename
    </button>
    <button class="quiet" aria-label="Remove {open}" onclick={() => codeCheck.remove(open)}>Remove</button>
    <button class="quiet" onclick={() => codeCheck.clear()}>Clear all</button>
  </div>
{/if}

<style>
  .actions {
    font-size: 0.92rem;
  }
  .quiet {
    padding-inline: 0.2rem;
  }
</style>
