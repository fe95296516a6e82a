<script lang="ts">
  import { getCodeCheck } from '../state.svelte.ts';

  const { open }: { open: string } = $props();
  const codeCheck = getCodeCheck();
  const hasError = (name: string): boolean =>
    codeCheck.checked?.result.diagnostics.some(
      ({ file, severity, isOurLimit }) => file === name && severity === 'error' && !isOurLimit,
    ) ?? false;
</script>

<div class="row" role="group" aria-label="Files">
  {#each codeCheck.files as { name } (name)}
    <button aria-pressed={name === open} onclick={() => codeCheck.change({ open: name })}>
      {name}
      {#if hasError(name)}<span role="img" aria-label="has errors">✗</span>{/if}
    </button>
  {/each}
</div>

<style>
  div.row {
    gap: 0.25rem;
    max-height: 7rem;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  button {
    max-width: 100%;
    padding-inline: 0.5rem;
    overflow: hidden;
    font-size: 0.92rem;
    text-overflow: ellipsis;
  }
  [aria-pressed='false'] span {
    color: var(--thrown);
  }
</style>
