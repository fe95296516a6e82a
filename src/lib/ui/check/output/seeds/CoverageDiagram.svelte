<script lang="ts">
  import type { Game } from '$lib/engine/game.ts';
  import { DEFAULT_SETUP } from '$lib/engine/setup.ts';
  import StateDiagram from '../../../shared/diagram/StateDiagram.svelte';

  const { game, covered }: { game: Game; covered: readonly string[] } = $props();
  const diagram = $derived(game.diagram(DEFAULT_SETUP));
</script>

<div style:aspect-ratio="{diagram.size[0]} / {diagram.size[1]}">
  <StateDiagram {diagram} view={{ state: '', taken: [], path: covered }} />
</div>

<style>
  div :global([data-edge]:not(.visited) path) {
    stroke-dasharray: 6 7;
  }
  div :global([data-edge].visited) {
    color: var(--now);
  }
  div :global([data-edge].visited path) {
    stroke-width: 5;
  }
</style>
