<!-- @component A panel in a verdict's colour. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { VerdictStyle } from './verdict-styles.ts';

  const { tone, children }: { tone?: VerdictStyle['tone']; children: Snippet } = $props();
</script>

<section class={['panel', tone]} aria-label="Answer">{@render children()}</section>

<style>
  section.panel {
    position: relative;
    overflow: hidden;
  }
  section.panel:is(.good, .bad, .unsure) {
    border-color: var(--accent);
    background: var(--wash);
  }
  section :global([data-verdict] h2) {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    color: var(--accent);
    font-size: 1.5rem;
    line-height: 1.15;
  }
  section :global([data-verdict] h2 span) {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 1.2rem;
  }
</style>
