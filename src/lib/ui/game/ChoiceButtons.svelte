<script lang="ts">
  import type { Choice } from '$lib/engine/game.ts';
  import type { Session } from './session.svelte.ts';

  const { session, choices }: { session: Session; choices: readonly Choice[] } = $props();

  const open = $derived(session.player.openChoice);
  const made = $derived(open === undefined ? undefined : session.setup.choices?.[open]);
</script>

<div class="side-by-side" role="group" aria-label="Choice">
  {#each choices as { input, label }, index (input)}
    <!-- Rolling fast is meant. The second click of two on Hold would throw away the next turn. -->
    <button
      class={{ primary: input === made }}
      aria-label={label}
      aria-keyshortcuts={input}
      aria-current={input === made}
      disabled={open === undefined}
      onclick={({ detail }) => (index === 0 || detail < 2) && session.choose(input)}
    >
      {label}
      <small>{input === made ? 'chosen' : `key ${input.toUpperCase()}`}</small>
    </button>
  {/each}
</div>

<style>
  div {
    flex: 2 1 11rem;
    gap: 0.5rem;
  }
  button {
    font-size: calc(var(--die-size) * 0.38);
    font-weight: 800;
    line-height: 1.1;
  }
  button:enabled {
    border: 2px solid var(--now);
  }
  small {
    display: block;
    font-size: max(0.8rem, 0.42em);
    font-weight: 400;
  }
</style>
