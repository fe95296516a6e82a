<script lang="ts">
  import { SUBJECTS } from '$lib/teaching/game-link.ts';
  import type { Layout } from './layout.svelte.ts';
  import { SPEEDS, type Player } from './player.svelte.ts';
  import Timeline from './Timeline.svelte';

  interface Props {
    player: Player;
    layout: Layout;
    canThrow: boolean;
    /** Keeps back what the moment does not need, until More is pressed. */
    isBrief: boolean;
    showsRand?: boolean;
    ontogglerand: () => void;
  }
  const { player, layout, canThrow, isBrief, showsRand, ontogglerand }: Props = $props();

  let isOpen = $state(false);
  const showsAll = $derived(isOpen || !isBrief);

  const unit = $derived.by(() => {
    if (player.atEnd && player.ending?.kind !== 'waiting' && player.canGoForward) return 'next';
    if (player.grain === 'line') return 'line';
    return player.step.flight || player.nextStop?.roll === player.step.roll ? 'step' : 'roll';
  });

  $effect(() => {
    if (!player.playing) return;
    const timer = setInterval(() => player.advance(), SPEEDS[player.speed]);
    return () => clearInterval(timer);
  });
</script>

{#snippet restart()}
  <button onclick={() => player.restart()} disabled={player.atStart}>Restart</button>
{/snippet}

{#snippet end()}
  <button aria-label="Go to the end" onclick={() => player.toEnd()} disabled={player.atEnd}>End</button>
{/snippet}

<section class={['row', { brief: isBrief }]} aria-label="Controls">
  <div class="line-up steps">
    {#if !isBrief}{@render restart()}{/if}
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
    {#if !isBrief}{@render end()}{/if}
  </div>
  {#if isBrief}<Timeline {player} />{/if}
  <div class="row more">
    {#if isBrief && (isOpen || !player.canGoForward)}{@render restart()}{/if}
    {#if isBrief && isOpen}{@render end()}{/if}
    {#if showsAll}
      <div class="joined" role="group" aria-label="Step size">
        {#each ['roll', 'line'] as const as grain (grain)}
          <button aria-pressed={player.grain === grain} onclick={() => (player.grain = grain)}>
            by {grain}
          </button>
        {/each}
      </div>
    {/if}
    {#if showsAll || player.playing}
      <div class="joined">
        <button class="play" onclick={() => player.togglePlay()}>{player.playing ? 'Pause' : 'Play'}</button>
        <select aria-label="Speed" bind:value={player.speed}>
          {#each Object.keys(SPEEDS) as speed (speed)}<option>{speed}</option>{/each}
        </select>
      </div>
    {/if}
    {#if canThrow && (showsAll || (!player.step.flight && !player.atEnd))}
      <button onclick={() => player.toNextThrow()}>Next throw</button>
    {/if}
    {#if layout.pinned || (isBrief && isOpen)}
      <div class="joined" role="group" aria-label="Keep large">
        {#each SUBJECTS as subject (subject)}
          <button aria-pressed={layout.pinned === subject} onclick={() => layout.togglePin(subject)}>
            Pin {subject}
          </button>
        {/each}
      </div>
    {/if}
    {#if isBrief && isOpen}
      <button aria-pressed={!!showsRand} aria-label="Show the values of rand()" onclick={ontogglerand}>
        rand()
      </button>
      <div class="joined" role="group" aria-label="Text size">
        <button aria-label="Smaller text" onclick={() => layout.resize(-1)}>A−</button>
        <button aria-label="Larger text" onclick={() => layout.resize(1)}>A+</button>
      </div>
    {/if}
    {#if isBrief}
      <button aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>{isOpen ? 'Less' : 'More'}</button>
    {/if}
  </div>
  {#if !isBrief}<Timeline {player} />{/if}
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
    height: 3em;
  }
  .steps .back,
  .steps .forward {
    height: 2.5em;
    font-size: 1.2em;
    font-weight: 700;
  }
  .forward {
    width: 6.25em;
    text-transform: capitalize;
  }
  .more {
    gap: 0.3rem 0.4rem;
    justify-content: end;
    font-size: 0.9em;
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
  section.brief {
    padding-block: 0.2rem;
    font-size: 0.86rem;
  }
  @media (max-width: 999px) {
    section {
      column-gap: 0.5rem;
      padding: 0.3rem 0.5rem;
    }
    .steps button {
      padding-inline: 0.5rem;
    }
    .forward {
      width: 5.4em;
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
  /* More buttons go above, so that Forward stays under the thumb. */
  @media (max-width: 699px) {
    section {
      flex-wrap: wrap-reverse;
    }
  }
</style>
