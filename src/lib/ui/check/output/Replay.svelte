<script lang="ts">
  import type { Game } from '$lib/engine/game.ts';
  import { END } from '$lib/engine/run.ts';
  import { DEFAULT_SETUP } from '$lib/engine/setup.ts';
  import { replayOf } from '$lib/output-check/replay.ts';
  import type { OutputReport } from '$lib/output-check/report.ts';
  import StateDiagram from '../../shared/diagram/StateDiagram.svelte';
  import DieFace from '../../shared/DieFace.svelte';
  import { stepShortcuts } from '../../shared/stepper/player-shortcuts.ts';
  import { Player } from '../../shared/stepper/player.svelte.ts';
  import MarkedLines from './MarkedLines.svelte';

  const { game, report }: { game: Game; report: OutputReport } = $props();
  const diagram = $derived(game.diagram(DEFAULT_SETUP));
  const { run, steps } = $derived(replayOf(game, report));
  const player = $derived(new Player(run, END));
  const step = $derived(steps[player.cursor.index]);

  /** The page's own listener leaves a dialog's keys alone. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === ' ' && event.target instanceof HTMLButtonElement) return;
    const shortcut = stepShortcuts(player).find(({ keys }) => keys.includes(event.key));
    if (shortcut) event.preventDefault();
    shortcut?.run(event.key);
  }
</script>

<svelte:window {onkeydown} />

<div class="replay" tabindex="-1" {@attach (node) => node.focus({ preventScroll: true })}>
  <div class="stack">
    <div class="line-up told" role="status">
      {#each step.printed?.faces?.slice(0, game.dicePerRoll) ?? [] as face, index (index)}
        <span class="die"><DieFace {face} /></span>
      {:else}
        {#if step.printed}<b class="sum">Sum {step.printed.sum}</b>{/if}
      {/each}
      <p class={{ problem: step.isFault }}>{step.caption.headline}</p>
    </div>
    <div style:aspect-ratio="{diagram.size[0]} / {diagram.size[1]}">
      <StateDiagram {diagram} view={step.machine} roll={step.roll} />
    </div>
    <div class="row">
      <button disabled={player.atStart} onclick={() => player.restart()}>Restart</button>
      <button disabled={player.atStart} onclick={() => player.back()}>Back</button>
      <button class="primary" disabled={!!player.ending} onclick={() => player.forward()}>Forward</button>
      <span class="aside">Step {player.cursor.index} of {steps.length - 1}</span>
    </div>
  </div>
  <div class="stack"><MarkedLines {report} label="Your output" current={step.outputLine ?? 0} /></div>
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
    gap: 0.5rem;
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
