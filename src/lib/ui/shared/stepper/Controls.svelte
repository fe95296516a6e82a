<script lang="ts">
  import { SPEEDS, type Player } from './player.svelte.ts';
  import Timeline from './Timeline.svelte';

  const { player, canThrow }: { player: Player; canThrow: boolean } = $props();

  const unit = $derived.by(() => {
    if (player.ending && player.ending.kind !== 'waiting' && player.canGoForward) return 'next';
    if (player.grain === 'line') return 'line';
    return player.step.flight || player.nextStop?.roll === player.step.roll ? 'step' : 'roll';
  });

  $effect(() => {
    if (!player.playing) return;
    const timer = setInterval(() => player.advance(), SPEEDS[player.speed]);
    return () => clearInterval(timer);
  });
</script>

<section class="row" aria-label="Controls">
  <div class="line-up steps">
    <button onclick={() => player.restart()} disabled={player.atStart}>Restart</button>
    <button class="back" aria-label="Back" onclick={() => player.back()} disabled={player.atStart}>
      ← Back
    </button>
    <button
      class="primary forward"
      aria-label={player.question
        ? 'Forward: reveal the answer'
        : unit === 'next'
          ? 'Forward to the next part'
          : `Forward one ${unit}`}
      onclick={() => player.forward()}
      disabled={!player.canGoForward}
    >
      {player.question ? 'reveal' : unit} →
    </button>
    <button aria-label="Go to the end" onclick={() => player.toEnd()} disabled={!!player.ending}>End</button>
  </div>
  <div class="line-up more">
    <div class="joined" role="group" aria-label="Step size">
      {#each ['roll', 'line'] as const as grain (grain)}
        <button aria-pressed={player.grain === grain} onclick={() => (player.grain = grain)}>
          by {grain}
        </button>
      {/each}
    </div>
    <div class="joined">
      <button class="play" onclick={() => player.togglePlay()}>{player.playing ? 'Pause' : 'Play'}</button>
      <select aria-label="Speed" bind:value={player.speed}>
        {#each Object.keys(SPEEDS) as speed (speed)}<option>{speed}</option>{/each}
      </select>
    </div>
    <button
      onclick={() => player.toNextThrow()}
      disabled={!canThrow}
      title={canThrow ? undefined : 'Pick a scenario to see a throw'}
    >
      Next throw
    </button>
  </div>
  <Timeline {player} />
</section>

<style>
  section {
    gap: 0.3rem 0.8rem;
    padding: 0.4rem 1rem;
    border-top: 1px solid var(--rule);
    background: var(--panel);
    contain: content;
  }
  .steps button {
    height: 3rem;
  }
  .steps .back,
  .steps .forward {
    font-size: 1.2rem;
    font-weight: 700;
  }
  .forward {
    width: 7.5rem;
    text-transform: capitalize;
  }
  .more {
    font-size: 0.9rem;
  }
  .more :is(button, select) {
    padding-inline: 0.5rem;
  }
  .play {
    width: 3.7rem;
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
  @media (max-width: 999px) {
    section {
      column-gap: 0.5rem;
      padding: 0.3rem 0.5rem;
    }
    .steps {
      flex: 1 0 auto;
    }
    .steps button {
      padding-inline: 0.5rem;
    }
    .forward {
      flex: 1 0 auto;
      width: 6rem;
    }
    .more {
      gap: 0.3rem;
      font-size: 0.8rem;
    }
    .more :is(button, select) {
      padding-inline: 0.35rem;
    }
    .play {
      width: 3.1rem;
    }
  }
</style>
