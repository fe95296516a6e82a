<script lang="ts">
  import { getWorkspace } from '../workspace.svelte.ts';
  import { MOVES, stepBy } from './step-keys.ts';
  import type { Stepping } from './stepping.svelte.ts';

  const { stepping }: { stepping: Stepping } = $props();
  const workspace = getWorkspace();
  const { index, last, grain } = $derived(stepping);
  // These stay in reach of the keyboard at either end, so that the focus is not lost.
  const atStart = $derived(index === 0 && !workspace.isRunStale);
  const atEnd = $derived(index === last && !workspace.isRunStale);
</script>

<section class="row" aria-label="Controls">
  <div class="line-up steps">
    <button aria-disabled={atStart} onclick={() => workspace.showEvent(0)}>Restart</button>
    <button
      class="large"
      aria-label="Back"
      aria-disabled={atStart}
      onclick={() => stepBy(workspace, 'grain', -1)}
    >
      ← Back
    </button>
    <button
      class="primary large forward"
      aria-label="Forward one {grain}"
      aria-disabled={atEnd}
      onclick={() => stepBy(workspace, 'grain', 1)}
    >
      {grain} →
    </button>
    <button aria-label="Go to the end" aria-disabled={atEnd} onclick={() => workspace.showEvent(Infinity)}>
      End
    </button>
  </div>
  <div class="row more">
    {#if stepping.timeline.rests.length > 1}
      <div class="joined" role="group" aria-label="Step size">
        {#each ['roll', 'line'] as const as size (size)}
          <button aria-pressed={grain === size} onclick={() => (stepping.grain = size)}>by {size}</button>
        {/each}
      </div>
    {/if}
    {#each MOVES as { move, label, key, forward, back } (move)}
      <div class={['joined', move]}>
        <button
          aria-label={back}
          title="{back} (Shift+{key.toUpperCase()})"
          aria-disabled={atStart}
          onclick={() => stepBy(workspace, move, -1)}
        >
          ←
        </button>
        <button
          aria-label={forward}
          title="{forward} ({key.toUpperCase()})"
          aria-disabled={atEnd}
          onclick={() => stepBy(workspace, move, 1)}
        >
          {label}
        </button>
      </div>
    {/each}
    <input
      type="range"
      aria-label="Place in the run"
      aria-valuetext="Step {index + 1} of {last + 1}"
      title="Step {index + 1} of {last + 1}"
      max={last}
      disabled={workspace.isRunStale}
      bind:value={() => index, (to) => stepping.goTo(to)}
    />
  </div>
</section>

<style>
  section {
    gap: 0.3rem 0.8rem;
    padding: 0.35rem 0.8rem;
    border-top: 1px solid var(--rule);
    background: var(--panel);
    contain: content;
  }
  .steps button {
    height: 2.6rem;
  }
  .large {
    font-size: 1.15rem;
    font-weight: 700;
  }
  .forward {
    width: 6.5rem;
    text-transform: capitalize;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
  .more {
    flex: 1 1 37rem;
    gap: 0.3rem 0.4rem;
    font-size: 0.88rem;
  }
  .more button {
    padding-inline: 0.45rem;
  }
  .joined {
    display: flex;
  }
  .joined > :first-child {
    border-right: 0;
    border-radius: 0.5rem 0 0 0.5rem;
  }
  .joined > :last-child {
    border-radius: 0 0.5rem 0.5rem 0;
  }
  input {
    flex: 1 1 3rem;
    width: 0;
    padding: 0;
    accent-color: var(--now);
  }
  @media (max-width: 999px) {
    section {
      padding: 0.3rem 0.5rem;
    }
    .steps,
    .forward {
      flex: 1 1 auto;
    }
    .steps button {
      height: 2.25rem;
    }
    .more {
      font-size: 0.8rem;
    }
  }
  /* Forward by line steps into, too. */
  @media (max-width: 699px) {
    .into,
    input {
      display: none;
    }
    .more {
      gap: 0.15rem;
      flex-wrap: nowrap;
      justify-content: space-between;
      min-width: 0;
      font-size: min(0.8rem, 2.75vw);
    }
    .more button {
      min-width: 1.5rem;
      padding-inline: 0.15rem;
    }
  }
</style>
