<script lang="ts" module>
  export type Tab = 'output' | 'code';
</script>

<script lang="ts">
  const { tab, onchoose }: { tab: Tab; onchoose: (tab: Tab) => void } = $props();
  const TABS = [
    ['output', 'My output'],
    ['code', 'My code'],
  ] as const;

  function move({ key }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    const other = tab === 'code' ? 'output' : 'code';
    onchoose(other);
    document.getElementById(`${other}-tab`)?.focus();
  }
</script>

<div role="tablist" aria-label="Kind of check">
  {#each TABS as [id, label] (id)}
    <button
      role="tab"
      id="{id}-tab"
      aria-selected={id === tab}
      aria-controls="check-panel"
      tabindex={id === tab ? 0 : -1}
      onclick={() => onchoose(id)}
      onkeydown={move}
    >
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border: 1px solid var(--outline);
    border-radius: 0.7rem;
    background: var(--panel);
  }
  button {
    padding-inline: 1rem;
    border-color: transparent;
  }
</style>
