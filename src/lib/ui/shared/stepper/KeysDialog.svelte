<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../Dialog.svelte';
  import type { Shortcut } from './keys.ts';

  /** `children` is the key to the code's marks. */
  type Props = { shortcuts: readonly Omit<Shortcut, 'run'>[]; onclose: () => void; children?: Snippet };
  const { shortcuts, onclose, children }: Props = $props();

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
        {#each keys as key (key)}
          <kbd>
            {NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key)}
          </kbd>
        {/each}
      </dt>
      <dd>{does}</dd>
    {/each}
  </dl>
  <p class="aside">
    {#if children}{@render children()}{:else}In the code, <b class="accent thrown">▲</b> marks a throw and
      <b class="accent caught">▼</b> a handler. Hatched lines were skipped.{/if}
  </p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.35rem 1.2rem;
  }
  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    align-items: start;
  }
  kbd {
    padding: 0 0.4rem;
    border: 1px solid var(--outline);
    border-radius: 0.3rem;
    font-size: 0.9rem;
  }
  p {
    margin-bottom: 0;
  }
</style>
