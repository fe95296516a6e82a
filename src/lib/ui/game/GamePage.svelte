<script lang="ts">
  import { loadOdds } from '$lib/catalogue.ts';
  import { PLATFORMS } from '$lib/dice/platforms.ts';
  import type { Story } from '$lib/teaching/stories/story.ts';
  import { untrack } from 'svelte';
  import { writeAddress } from '../shared/address.ts';
  import { gameMarks } from '../shared/code/line-marks.ts';
  import Dialog from '../shared/Dialog.svelte';
  import SiteHeader from '../shared/SiteHeader.svelte';
  import { BLANK_KEYS, type Shortcut } from '../shared/stepper/keys.ts';
  import KeysDialog from '../shared/stepper/KeysDialog.svelte';
  import { playerShortcuts, setFullScreen } from '../shared/stepper/player-shortcuts.ts';
  import Stepper from '../shared/stepper/Stepper.svelte';
  import { lastPlatform } from '../shared/stored.ts';
  import ChoiceButtons from './ChoiceButtons.svelte';
  import { NextRoll } from './next-roll.svelte.ts';
  import NextRollPrompt from './NextRollPrompt.svelte';
  import Notices from './Notices.svelte';
  import type { Session } from './session.svelte.ts';
  import SetupBar from './SetupBar.svelte';
  import SetupField from './SetupField.svelte';
  import ShareButton from './ShareButton.svelte';
  import TeachMenu, { type TeachDialog } from './TeachMenu.svelte';

  const { session }: { session: Session } = $props();
  const { game, player, layout, setup, scenario, modes } = $derived(session);
  const canThrow = $derived(scenario !== undefined && scenario.exceptionEdges.length > 0);
  const diagram = $derived(game.diagram(setup));
  let dialog: TeachDialog | undefined = $state();
  const nextRoll = $derived(new NextRoll(session));
  /** What the seed finder opens with. */
  let asked: Story = $state.raw({});
  /** What its form last held. */
  let lastAsked: Story = untrack(() => (session.purpose.story?.edge ? {} : (session.purpose.story ?? {})));

  function open(name?: TeachDialog, story: Story = { ...lastAsked, scenario: setup.scenario }): void {
    player.playing = false;
    dialog = name;
    asked = story;
  }
  const toggleRand = (): void => session.setMode('rand', !modes.rand);
  const close = (): void => open();

  function present(on: boolean): void {
    session.setMode('present', on);
    setFullScreen(on);
  }

  /** They reach the roll box wherever the focus was left. */
  const faceKeys: Shortcut = {
    keys: [...'123456'],
    does: 'Type the next roll of real dice; Enter plays it',
    run: (key) => nextRoll.at !== undefined && (nextRoll.text += key),
  };

  /** Forward makes the first choice and the blank button the second, so a clicker alone can play. */
  const choiceKeys = $derived(
    (game.choices ?? []).map(({ input, label }, index): Shortcut => ({
      keys: index === 1 ? [input, ...BLANK_KEYS] : [input],
      does: index === 0 ? `${label}; so does Forward, where no choice is made yet` : label,
      run: () => session.choose(input),
    })),
  );

  const keys: readonly Shortcut[] = $derived([
    ...playerShortcuts(player, canThrow, modes.present),
    ...choiceKeys,
    ...(setup.dice ? [faceKeys] : []),
    { keys: ['n'], does: 'New seed', run: () => session.newSeed() },
    { keys: ['u'], does: 'Undo: bring back real dice or choices', run: () => session.undo() },
    {
      keys: ['q'],
      does: 'Predict; a number then answers',
      run: () => session.setMode('predict', !modes.predict),
    },
    ...layout.shortcuts,
    {
      keys: ['v'],
      does: 'Show or hide the values of rand()',
      run: toggleRand,
    },
    { keys: ['f'], does: 'Present, in full screen', run: () => present(!modes.present) },
    { keys: ['Escape'], does: 'Stop presenting', run: () => present(false) },
    { keys: ['?'], does: 'List the keys', run: () => open('keys') },
  ]);

  // A link with a mistake in it stays in the address bar, to be mended there, until the view changes.
  const badLink = untrack(() => (session.problems.length > 0 ? session.link : undefined));
  let leftBadLink = false;
  $effect(() => {
    leftBadLink ||= session.link !== badLink;
    const query = session.link;
    if (leftBadLink) return writeAddress(query);
  });

  // Plays a long championship ahead, a game at a time between key presses, so that a jump to its end is instant.
  $effect(() => {
    const { run } = player;
    let timer = setTimeout(function next(): void {
      if (run.lookAhead()) timer = setTimeout(next);
    });
    return () => clearTimeout(timer);
  });

  $effect(() => void lastPlatform.save(setup.rng));

  $effect(() => {
    void player.cursor;
    untrack(() => nextRoll.clear());
  });

  $effect(() => {
    const story = session.unfoundStory;
    session.unfoundStory = undefined;
    if (story) untrack(() => open('story', story));
  });
</script>

<svelte:document onfullscreenchange={() => document.fullscreenElement || session.setMode('present', false)} />

{#snippet top()}
  {#if modes.present}
    <header class="toolbar presenting">
      <b>{game.title}</b>
      <span>{setup.dice ? 'Real dice' : `Seed ${setup.seed} on ${PLATFORMS[setup.rng].shortLabel}`}</span>
      <!-- Rolls typed ahead would give a prediction away. -->
      {#if setup.dice && !(modes.predict && setup.dice.length > player.step.roll * game.dicePerRoll)}
        <SetupField {session} name="dice" label="Rolls" placeholder="none yet" />
      {/if}
      <span class="aside hint">{player.atStart ? 'Press ? to list the keys.' : ''}</span>
      <button onclick={() => present(false)}>Stop presenting</button>
    </header>
  {:else}
    {#if !modes.embed}
      <SiteHeader>
        <div class="tools">
          <ShareButton query={session.link} onshare={() => (player.playing = false)} />
          <button onclick={() => present(true)}>Present</button>
          <TeachMenu {session} onopen={open} />
        </div>
      </SiteHeader>
    {/if}
    <SetupBar {session} />
  {/if}
  <Notices {session} />
{/snippet}

{#snippet prompt()}
  {#if nextRoll.isAsked}<NextRollPrompt {session} {nextRoll} />{/if}
{/snippet}

{#snippet choiceButtons()}
  <ChoiceButtons {session} choices={game.choices ?? []} />
{/snippet}

{#snippet loadFailure()}
  <Dialog title="That did not load" onclose={close}>
    <p>Check the connection and reload the page. The address keeps your place in the game.</p>
  </Dialog>
{/snippet}

{#snippet chance()}
  {#await Promise.all([import('$lib/teaching/odds/odds.ts'), loadOdds()]) then [{ chanceOfWinning }, odds]}
    {const text = $derived(
      player.question
        ? 'The chance of winning waits for the answer.'
        : (chanceOfWinning(odds.get(game.id), scenario, player.step) ??
            'No chance of winning is worked out here.'),
    )}
    <span data-testid="chance" title={text}>{text}</span>
  {:catch}
    The chance of winning did not load. Reload the page.
  {/await}
{/snippet}

<Stepper
  title={game.title}
  {player}
  {layout}
  setting={modes.present ? 'room' : modes.embed ? 'embed' : 'desk'}
  showsRand={modes.rand}
  ontogglerand={toggleRand}
  {diagram}
  dicePerRoll={game.dicePerRoll}
  {canThrow}
  editQuery={import.meta.env.HIDES_SOLUTIONS || modes.embed || modes.present
    ? undefined
    : `${session.link}&game=${game.id}`}
  {keys}
  {...gameMarks(game, player.run.listing, scenario)}
  {top}
  prompt={setup.dice && prompt}
  actions={game.choices && choiceButtons}
  footnote={modes.chance ? chance : undefined}
  predict={modes.predict}
  onedge={(id) => open('story', { edge: id })}
/>

{#if dialog === 'keys'}
  <KeysDialog shortcuts={keys} onclose={close} />
{:else if dialog === 'story'}
  {#await import('./StoryDialog.svelte') then { default: StoryDialog }}
    <StoryDialog
      {game}
      {setup}
      {asked}
      onask={(story) => (lastAsked = story)}
      onpick={(found, story) => {
        session.load(found, story);
        close();
      }}
      onclose={close}
    />
  {:catch}
    {@render loadFailure()}
  {/await}
{:else if dialog === 'trace'}
  {#await import('./TraceDialog.svelte') then { default: TraceDialog }}
    <TraceDialog {game} {setup} chapter={player.chapter} chapterIndex={player.chapterIndex} onclose={close} />
  {:catch}
    {@render loadFailure()}
  {/await}
{/if}

<style>
  .presenting {
    gap: 0 1rem;
    padding: 0.1rem 1rem;
    font-size: 0.9rem;
  }
  .presenting :global(input) {
    min-height: 1.5rem;
    padding-block: 0;
  }
  .presenting button {
    min-height: 1.5rem;
    padding-block: 0;
    font-size: 0.8rem;
  }
  .hint {
    flex: 1;
    height: 1.35em;
    overflow: hidden;
    text-align: right;
  }
  .tools {
    display: contents;
  }
  /* The three buttons share a row with the site's name. */
  @media (max-width: 479px) {
    .tools > :global(button) {
      padding-inline: 0.35rem;
      font-size: 0.85rem;
    }
  }
</style>
