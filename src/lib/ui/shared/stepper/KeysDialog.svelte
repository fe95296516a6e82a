<script lang="ts">
  import Dialog from '../Dialog.svelte';
  import type { Shortcut } from './keys.ts';

  const { shortcuts, onclose }: { shortcuts: readonly Shortcut[]; onclose: () => void } = $props();

  const NAMES: Readonly<Record<string, string>> = {
    ' ': 'Space',
    ArrowRight: 'Right',
    ArrowLeft: 'Left',
    ArrowDown: 'Down',
    ArrowUp: 'Up',
    Escape: 'Esc',
  };
</script>

<Dialog title="Keys" {onclose}>
  <dl>
    {#each shortcuts as { keys, does } (does)}
      <dt>
        {#each keys as key (key)}<kbd>
            {NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}
          </kbd>{/each}
      </dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p>
    In the code, <b class="throw">▲</b> marks a throw and <b class="catch">▼</b> a handler. Hatched lines were skipped.
  </p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35rem 1.2rem;
    margin: 0;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: start;
  }
  dd {
    margin: 0;
  }
  kbd {
    padding: 0 0.4rem;
    border: 1px solid var(--outline);
    border-radius: 0.3rem;
    font-size: 0.9rem;
  }
  p {
    margin-bottom: 0;
    color: var(--muted);
  }
  .throw {
    color: var(--thrown);
  }
  .catch {
    color: var(--caught);
  }
</style>
