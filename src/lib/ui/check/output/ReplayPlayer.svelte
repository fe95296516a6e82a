<script lang="ts">
  import type { Report } from '$lib/output-check/report.ts';
  import type { Game } from '$lib/engine/game.ts';
  import { DEFAULT_SETUP } from '$lib/engine/setup.ts';
  import StateDiagram from '../../shared/diagram/StateDiagram.svelte';
  import DieFace from '../../shared/DieFace.svelte';
  import MarkedLines from './MarkedLines.svelte';
  import { replayFrames } from '$lib/output-check/replay.ts';

  const { game, report }: { game: Game; report: Report } = $props();
  const diagram = $derived(game.diagram(DEFAULT_SETUP));
  const frames = $derived(replayFrames(game, report));
  const end = $derived(frames.length - 1);
  let at = $derived(end);
  const frame = $derived(frames[at]);

  function go(to: number): void {
    at = Math.max(0, Math.min(end, to));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    const [back, forward] = [at - 1, at + 1];
    const to = {
      ArrowLeft: back,
      PageUp: back,
      ArrowRight: forward,
      PageDown: forward,
      ' ': forward,
      Home: 0,
      End: end,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    go(to);
  }
</script>

<svelte:window {onkeydown} />

<div class="replay" tabindex="-1" {@attach (node) => node.focus({ preventScroll: true })}>
  <div class="stack">
    <div class="told" role="status">
      {#each frame.roll?.faces?.slice(0, game.dicePerRoll) ?? [] as face, index (index)}
        <span class="die"><DieFace {face} /></span>
      {:else}
        {#if frame.roll}<b class="sum">Sum {frame.roll.sum}</b>{/if}
      {/each}
      <p class={{ problem: frame.fault }}>{frame.caption}</p>
    </div>
    <div style:aspect-ratio="{diagram.size[0]} / {diagram.size[1]}">
      <StateDiagram {diagram} view={frame.view} roll={frame.rolls} />
    </div>
    <div class="row">
      <button disabled={at === 0} onclick={() => go(0)}>Restart</button>
      <button disabled={at === 0} onclick={() => go(at - 1)}>Back</button>
      <button class="primary" disabled={at === end} onclick={() => go(at + 1)}>Forward</button>
      <span class="aside">Step {at} of {end}</span>
    </div>
  </div>
  <div class="stack"><MarkedLines {report} label="Your output" current={frame.line ?? 0} /></div>
</div>

<style>
  :global(dialog:has(.replay)) {
    width: 72rem;
    max-width: calc(100vw - 1.5rem);
  }
  .replay {
    --lines-height: 30dvh;
    display: grid;
    gap: 1rem 1.5rem;
    outline: none;
  }
  .told {
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 5.5rem;
    font-size: clamp(1rem, 1.8vw, 1.25rem);
    font-weight: 700;
  }
  .die {
    flex: none;
    width: clamp(2.2rem, 5vw, 3.5rem);
  }
  .sum {
    flex: none;
    padding: 0.4rem 0.6rem;
    border: 2px solid;
    border-radius: 0.6rem;
  }
  .told p {
    padding-left: 0.4rem;
  }
  @media (min-width: 760px) {
    .replay {
      --lines-height: min(26rem, 65dvh);
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
