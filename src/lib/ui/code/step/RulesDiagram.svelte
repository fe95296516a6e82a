<script lang="ts">
  import type { Diagram } from '$lib/engine/diagram.ts';
  import StateDiagram from '../../shared/diagram/StateDiagram.svelte';
  import type { Stepping } from './stepping.svelte.ts';

  const { stepping, diagram }: { stepping: Stepping; diagram: Diagram } = $props();
  const { game, step } = $derived(stepping);
</script>

<section aria-label="What the rules do with these dice">
  {#if game}
    <StateDiagram
      {diagram}
      view={game.machine}
      roll={game.roll}
      thrownIn={step?.flight && game.machine.state}
    />
  {:else}
    <p class="aside">This run is long, so the diagram follows only its beginning.</p>
  {/if}
</section>

<style>
  section {
    min-height: 0;
    padding: 0.3rem;
    background: var(--paper);
    contain: size layout;
  }
</style>
