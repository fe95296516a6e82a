<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import CodePanel from '../code/CodePanel.svelte';
  import type { Pill, PlacedWarning } from '../code/line-marks.ts';
  import OutputPanel from '../code/OutputPanel.svelte';
  import StackPanel from '../code/StackPanel.svelte';
  import Controls from './Controls.svelte';
  import { glide } from './glide.ts';
  import { shortcuts, type Shortcut } from './keys.ts';
  import { subjectOf, type Layout } from './layout.svelte.ts';
  import { answerShortcuts } from './player-shortcuts.ts';
  import Stage from './Stage.svelte';
  import './stepper.css';

  interface Props extends ComponentProps<typeof Stage> {
    title: string;
    layout: Layout;
    /** Shown to a room, in a course's page, or at a desk. */
    setting: 'room' | 'embed' | 'desk';
    canThrow: boolean;
    keys: readonly Shortcut[];
    /** Opens the listing in the editor. */
    editQuery?: string;
    pills?: readonly Pill[];
    warning?: PlacedWarning;
    /** A line that is the subject, in place of the step. */
    spotlight?: Place;
    /** Shown in place of the listing. */
    excerpts?: Snippet;
    /** The bars above the stepper. */
    top: Snippet;
    /** Waits at each roll and each throw for a prediction. */
    predict?: boolean;
    ontogglerand: () => void;
  }
  const {
    title,
    layout,
    setting,
    canThrow,
    keys,
    editQuery,
    pills,
    warning,
    spotlight,
    excerpts,
    top,
    predict,
    ontogglerand,
    ...stage
  }: Props = $props();
  const { player, diagram, actions } = $derived(stage);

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

  let width = $state(innerWidth);
  const subject = $derived(spotlight ? 'code' : subjectOf(player));
  // A wide screen at a desk has room for a roll and an exception alike.
  const follows = $derived(setting !== 'desk' || width < 1000 || player.grain === 'line');
  const large = $derived(layout.pinned ?? (follows ? subject : 'diagram'));
  const fitFor = $derived({ run: player.run, large, size: layout.textSize });
  let screen: HTMLElement | undefined;
  let controlsHeight = $state(0);

  $effect.pre(() => {
    void large;
    return untrack(() => screen && glide(screen));
  });
</script>

<svelte:window bind:innerWidth={width} {@attach shortcuts(() => [...answerShortcuts(player), ...keys])} />

<div
  class={[
    'stepper',
    setting,
    `large-${large}`,
    { prompts: actions, predicts: predict, deep: canThrow || player.grain === 'line' },
  ]}
  style:--zoom={layout.textSize}
  style:--controls-height="{controlsHeight}px"
  bind:this={screen}
>
  <div class="bars">{@render top()}</div>
  <main>
    <h1 class="screen-reader-only">{title}</h1>
    <Stage {...stage} />
    <div class="program">
      <CodePanel
        listing={player.run.listing}
        {step}
        {editQuery}
        {excerpts}
        textSize={layout.textSize}
        bind:focus
        pills={asksHandler ? handlerPills : pills}
        warning={asksHandler ? undefined : warning}
      />
      <StackPanel
        {step}
        frames={step.stack}
        {fitFor}
        hidesFates={asksHandler}
        onpick={(place) => (focus = place)}
      />
      <OutputPanel
        {earlier}
        compiler={canThrow ? 'g++' : undefined}
        text={player.chapter.output.slice(0, step.outputLength)}
        ending={player.ending?.kind === 'waiting' ? undefined : player.ending}
      />
    </div>
    <div class="controls" bind:offsetHeight={controlsHeight}>
      <Controls
        {player}
        {layout}
        {canThrow}
        {ontogglerand}
        showsRand={stage.showsRand}
        isBrief={setting === 'room' || width < 700}
      />
    </div>
  </main>
</div>
