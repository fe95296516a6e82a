<script lang="ts">
  import FilePicker from '../../shared/checking/FilePicker.svelte';
  import type { TakeFiles } from '../../shared/checking/files.ts';
  import { getWorkspace } from '../workspace.svelte.ts';
  import type { CodeStore } from './saved-code.svelte.ts';
  import { nameProblem } from './transfer.ts';

  const { open, store, onfiles }: { open: string; store: CodeStore; onfiles: TakeFiles } = $props();
  const { project } = getWorkspace();
  const id = $props.id();
  /** `from` is absent for a new file. */
  let naming: { from?: string; name: string; problem?: string } | undefined = $state();

  let isRefused = $state(false);

  function setOwnComputer(box: HTMLInputElement): void {
    isRefused = !store.setOwnComputer(box.checked, project.code);
    box.checked = store.isOwnComputer;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!naming) return;
    const [from, name] = [naming.from, naming.name.trim()];
    naming.problem = nameProblem(
      name,
      project.files.map((file) => file.name).filter((other) => other !== from),
    );
    if (naming.problem) return;
    if (from) project.rename(from, name);
    else project.write(name, '');
    naming = undefined;
  }
</script>

{#if naming}
  <form class="row" onsubmit={submit}>
    <label for={id}>File name</label>
    <input
      {id}
      bind:value={naming.name}
      onkeydown={(event) => event.stopPropagation()}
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
    <button onclick={() => project.download()}>Download files</button>
    <button class="quiet" onclick={() => (naming = { name: '' })}>New file</button>
    <button class="quiet" aria-label="Rename {open}" onclick={() => (naming = { from: open, name: open })}>
      Rename
    </button>
    <button class="quiet" aria-label="Remove {open}" onclick={() => project.remove(open)}>Remove</button>
    <button class="quiet" onclick={() => project.clear()}>Clear all</button>
    <label class="line-up">
      <input
        type="checkbox"
        checked={store.isOwnComputer}
        onchange={({ currentTarget }) => setOwnComputer(currentTarget)}
      />
      This is my own computer, so keep my code when the tab is closed
    </label>
    {#if isRefused}<p class="problem" role="alert">
        This browser will not keep your code. Download your files instead.
      </p>{/if}
  </div>
{/if}

<style>
  .actions {
    gap: 0.1rem 0.4rem;
    font-size: 0.85rem;
  }
  .actions :global(:is(button, .button, input)) {
    min-height: 1.7rem;
  }
  label.line-up {
    flex-basis: 100%;
  }
  .quiet {
    padding-inline: 0.2rem;
  }
</style>
