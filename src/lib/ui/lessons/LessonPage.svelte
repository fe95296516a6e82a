<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Problem } from '$lib/base/input-error.ts';
  import { scenarioOf } from '$lib/engine/game.ts';
  import { START } from '$lib/engine/run.ts';
  import { NO_MODES, writeLink } from '$lib/teaching/game-link.ts';
  import { writeLessonLink } from '$lib/teaching/lessons/link.ts';
  import { writeAddress } from '../shared/address.ts';
  import { gameMarks, type Pill } from '../shared/code/line-marks.ts';
  import PlatformSelect from '../shared/PlatformSelect.svelte';
  import type { Shortcut } from '../shared/stepper/keys.ts';
  import KeysDialog from '../shared/stepper/KeysDialog.svelte';
  import type { Layout } from '../shared/stepper/layout.svelte.ts';
  import { playerShortcuts, setFullScreen } from '../shared/stepper/player-shortcuts.ts';
  import Stepper from '../shared/stepper/Stepper.svelte';
  import { lastPlatform } from '../shared/stored.ts';
  import Excerpts from './Excerpts.svelte';
  import type { LessonPlayer } from './lesson-player.svelte.ts';

  type Props = { player: LessonPlayer; layout: Layout; predict: boolean; problems: readonly Problem[] };
  let { player, layout, predict, problems }: Props = $props();
  const { game, lesson, setup, scene, spotlights } = $derived(player);
  const scenario = $derived(scenarioOf(game.scenarios, setup));
  const canThrow = $derived(Boolean(scenario?.exceptionEdges.length));
  const gameLink = $derived(writeLink(game, { setup, position: START, modes: NO_MODES }));
  const isByLine = $derived(lesson.scenes.some(({ lines }) => lines));
  const { pills, warning } = $derived(gameMarks(game, player.run.listing, scenario));
  const looks = $derived(spotlights.map((place): Pill => ({ ...place, tone: 'now', text: 'look here' })));
  let showKeys = $state(false);
  let showsRand = $derived(lesson.showsRand);
  const toggleRand = (): void => void (showsRand = !showsRand);

  const toggleFullScreen = (): void => setFullScreen(!document.fullscreenElement);

  const keys: readonly Shortcut[] = $derived([
    ...playerShortcuts(player, canThrow, true),
    { keys: ['q'], does: 'Predict each step, or stop', run: () => (predict = !predict) },
    ...layout.shortcuts,
    { keys: ['v'], does: 'Show or hide the values of rand()', run: toggleRand },
    { keys: ['f'], does: 'Full screen', run: toggleFullScreen },
    { keys: ['?'], does: 'List the keys', run: () => (showKeys = true) },
  ]);

  $effect(() => {
    const { position, finished } = player;
    return writeAddress(
      writeLessonLink({ lesson, scene, rng: setup.rng, position, predict, pin: layout.pinned, finished }),
    );
  });
  $effect(() => void lastPlatform.save(setup.rng));
</script>

{#snippet top()}
  <header class="lesson">
    <div class="row bar">
      <a href={resolve('/lessons/')}>← Lessons</a>
      <b>{lesson.title}</b>
      <span class="aside">
        {isByLine ? 'Part' : 'Game'}
        {scene + 1} of {lesson.scenes.length} ·
        <a href={resolve(`/${lesson.game}/${gameLink}`)}>
          open seed {setup.seed}<span class="why">&nbsp;to share or print</span>
        </a>
      </span>
      <PlatformSelect value={setup.rng} onpick={(rng) => player.open(scene, rng)} />
      <button aria-pressed={predict} onclick={() => (predict = !predict)}>Predict</button>
      <button onclick={toggleFullScreen}>Full screen</button>
    </div>
    {#each problems as { field, message } (field)}<p class="problem" role="alert">{message}</p>{/each}
    <p class={['line', { finished: player.finished }]} aria-live="polite">
      {#if player.finished}<b>End of the lesson.</b> {lesson.takeaway}{:else}{lesson.scenes[scene].line}{/if}
    </p>
  </header>
{/snippet}

{#snippet excerpts()}<Excerpts listing={player.run.listing} places={spotlights} />{/snippet}

<Stepper
  title={lesson.title}
  {player}
  {layout}
  setting="room"
  {showsRand}
  ontogglerand={toggleRand}
  diagram={game.diagram(setup)}
  dicePerRoll={game.dicePerRoll}
  {canThrow}
  {keys}
  {predict}
  spotlight={spotlights.at(0)}
  excerpts={spotlights.length > 1 ? excerpts : undefined}
  pills={isByLine ? looks : [...looks, ...pills]}
  {warning}
  {top}
/>

{#if showKeys}<KeysDialog shortcuts={keys} onclose={() => (showKeys = false)} />{/if}

<style>
  /* A lesson is always shown to a room. */
  :global(html:has(header.lesson)) {
    font-size: max(100%, min(1.25vw, 2.22vh));
  }
  .bar {
    gap: 0.2rem 0.8rem;
    padding: 0.2rem 1rem;
    background: var(--panel);
    font-size: 0.9rem;
  }
  .aside {
    margin-right: auto;
  }
  @media (max-width: 999px) {
    .bar {
      column-gap: 0.5rem;
      padding-inline: 0.6rem;
    }
    .why {
      display: none;
    }
  }
  .bar :global(:is(button, select)) {
    min-height: 1.8rem;
    padding-block: 0;
  }
  .bar :global(select) {
    flex: 1 1 4rem;
    width: 0;
    max-width: 21rem;
    text-overflow: ellipsis;
  }
  p {
    padding: 0.2rem 1rem;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    align-content: center;
    min-height: calc(2.3em + 0.4rem + 2px);
    border-block: 1px solid var(--rule);
    background: var(--now-wash);
    font-size: clamp(1.05rem, 2vw, 1.4rem);
    font-weight: 600;
    line-height: 1.15;
  }
  .finished {
    display: block;
    background: var(--caught-wash);
  }
  .problem {
    background: var(--thrown-wash);
  }
</style>
