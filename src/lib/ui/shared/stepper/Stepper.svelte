<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import type { ComponentProps, Snippet } from 'svelte';
  import CodePanel from '../code/CodePanel.svelte';
  import type { Pill, PlacedWarning } from '../code/line-marks.ts';
  import OutputPanel from '../code/OutputPanel.svelte';
  import StackPanel from '../code/StackPanel.svelte';
  import Controls from './Controls.svelte';
  import { shortcuts, type Shortcut } from './keys.ts';
  import { answerShortcuts } from './player-shortcuts.ts';
  import Stage from './Stage.svelte';

  interface Props extends ComponentProps<typeof Stage> {
    title: string;
    canThrow: boolean;
    keys: readonly Shortcut[];
    /** Opens the listing in the editor. */
    editQuery?: string;
    pills?: readonly Pill[];
    warning?: PlacedWarning;
    /** The bars above the stepper. */
    top: Snippet;
    /** Waits at each roll and each throw for a prediction. */
    predict?: boolean;
  }
  const { title, canThrow, keys, editQuery, pills, warning, top, predict, ...stage }: Props = $props();
  const { player, diagram, spotlight, actions } = $derived(stage);

  $effect.pre(() => {
    player.predictOn = predict ? diagram : undefined;
    if (!predict) player.resetPredictions();
  });

  const { step, question } = $derived(player);
  const handlerPills = $derived(
    question?.options.flatMap(({ place }, index): Pill[] =>
      place ? [{ ...place, tone: 'now', text: `Choice ${index + 1}`, pick: () => player.answer(index) }] : [],
    ) ?? [],
  );
  // The compiler's warning can name the handler that wins.
  const asksHandler = $derived(question?.kind === 'handler');
  /** Follows the step, or shows the first handler to choose from, until someone picks a file or a frame. */
  let focus: Place = $derived(
    question?.options[0].place ?? spotlight ?? { file: step.file, line: step.line },
  );
  const earlier = $derived(player.run.outputsBefore(player.chapterIndex));
  let topHeight = $state(0);
  let controlsHeight = $state(0);
</script>

<svelte:window {@attach shortcuts(() => [...answerShortcuts(player), ...keys])} />

<div class="screen" style:--bars="{topHeight + controlsHeight}px">
  <div class="top" bind:offsetHeight={topHeight}>{@render top()}</div>
  <main>
    <h1 class="screen-reader-only">{title}</h1>
    <div class="stage"><Stage {...stage} /></div>
    <div class={['program', { prompts: actions }]}>
      <CodePanel
        listing={player.run.listing}
        {step}
        {editQuery}
        bind:focus
        pills={asksHandler ? handlerPills : pills}
        warning={asksHandler ? undefined : warning}
      />
      <StackPanel {step} hidesFates={asksHandler} onpick={(place) => (focus = place)} />
      <OutputPanel
        {earlier}
        compiler={canThrow ? 'g++' : undefined}
        text={player.chapter.output.slice(0, step.outputLength)}
        ending={player.ending?.kind === 'waiting' ? undefined : player.ending}
      />
    </div>
    <div class="controls" bind:offsetHeight={controlsHeight}><Controls {player} {canThrow} /></div>
  </main>
</div>

<style>
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  /* Containment lets the browser reuse the layout and painting of what a step leaves alone. */
  .top {
    contain: layout;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 55fr) minmax(0, 45fr);
  }
  .program {
    display: grid;
    grid-template: minmax(0, 1fr) 12.4rem / minmax(0, 61fr) minmax(0, 39fr);
    gap: 1px 0;
    border-left: 1px solid var(--rule);
    background: var(--rule);
  }
  /* A prompt and its answer share a line of output. */
  .prompts {
    --output-size: 5.6cqw;
    grid-template-columns: minmax(0, 52fr) minmax(0, 48fr);
  }
  .program > :global(:first-child),
  .controls {
    grid-column: 1 / -1;
  }
  /* On a small screen the game fills the view, and the program is below it. */
  @media (max-width: 999px) {
    .screen,
    main {
      display: block;
      height: auto;
    }
    .stage {
      height: max(100dvh - var(--bars), 21rem);
    }
    .program {
      grid-template-rows: 19rem 12.4rem;
      border: solid var(--rule);
      border-width: 1px 0 0;
    }
    .controls {
      position: sticky;
      z-index: 2;
      bottom: 0;
    }
  }
  @media (max-width: 699px) and (orientation: portrait) {
    .stage {
      height: auto;
    }
    .program {
      grid-template: 19rem 12.4rem 11rem / minmax(0, 1fr);
    }
  }
</style>
