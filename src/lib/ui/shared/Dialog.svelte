<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  /** The second click of a double click that opened it must not close it. */
  const DOUBLE_CLICK_MS = 500;
  let isSettled = $state(false);

  $effect(() => {
    dialog.showModal();
    const timer = setTimeout(() => (isSettled = true), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  });
</script>

<dialog bind:this={dialog} aria-labelledby={id} closedby={isSettled ? 'any' : 'closerequest'} {onclose}>
  <div class="line-up">
    <h2 {id}>{title}</h2>
    <button onclick={() => dialog.close()}>Close</button>
  </div>
  {@render children()}
</dialog>

<style>
  div {
    gap: 2rem;
    justify-content: space-between;
    margin-bottom: 0.7rem;
  }
</style>
