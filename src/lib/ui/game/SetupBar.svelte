<script lang="ts">
  import { PLATFORMS } from '$lib/dice/platforms.ts';
  import { TIE_RULES, type TieRule } from '$lib/engine/setup.ts';
  import PlatformSelect from '../shared/PlatformSelect.svelte';
  import type { Session } from './session.svelte.ts';
  import SetupField from './SetupField.svelte';

  const { session }: { session: Session } = $props();
  const { game, setup, typed } = $derived(session);

  const TIE_LABELS: Readonly<Record<TieRule, string>> = {
    two: 'Tie: Two wins',
    one: 'Tie: One wins',
    draw: 'Tie: a draw',
  };
  // The name of a rule or a scenario tells how the game will go, so predict mode shows neither.
  const pickedRule = $derived(
    session.modes.predict ? undefined : game.showcases.find((rule) => rule === session.purpose.rule),
  );
  const realDice = $derived(setup.dice !== undefined);
  let [width, height] = $state([innerWidth, innerHeight]);
  // A phone, or a low frame in a course's page, needs the room for the game.
  const folds = $derived(width < 700 || (session.modes.embed && height < 650));
  let isOpen = $state(false);

  function pickRule(select: HTMLSelectElement): void {
    session.pickRule(select.value);
    select.value = pickedRule?.id ?? '';
  }

  function pickScenario(select: HTMLSelectElement): void {
    session.pickScenario(select.value || undefined);
    select.value = session.setup.scenario ?? '';
  }
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

<section class="toolbar" aria-label="Set-up">
  {#if folds}<button class="fold" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      Set-up
      <span class="aside">
        {realDice ? 'Real dice' : `Seed ${setup.seed} on ${PLATFORMS[setup.rng].shortLabel}`}
      </span>
      <span aria-hidden="true">{isOpen ? '▴' : '▾'}</span>
    </button>{/if}
  {#if isOpen || !folds}{@render fields()}{/if}
</section>

{#snippet fields()}
  {#if !realDice}<SetupField {session} name="seed" label="Seed" />{/if}
  {#if typed.dice !== undefined}<SetupField {session} name="dice" label="Rolls" placeholder="none yet" />{/if}
  <button onclick={() => session.newSeed()}>New seed</button>
  <button aria-pressed={realDice} onclick={() => (realDice ? session.useSeed() : session.useRealDice())}>
    Real dice
  </button>
  <PlatformSelect value={setup.rng} disabled={realDice} onpick={(rng) => session.type('rng', rng)} />
  <select
    aria-label="Show a rule"
    value={pickedRule?.id ?? ''}
    onchange={({ currentTarget }) => pickRule(currentTarget)}
  >
    <option value="">Show a rule…</option>
    {#each game.showcases as { id, label } (id)}<option value={id}>{label}</option>{/each}
  </select>
  {#if game.scenarios.length > 0}
    <select
      aria-label="Scenario"
      class={{ on: setup.scenario }}
      value={setup.scenario ?? ''}
      onchange={({ currentTarget }) => pickScenario(currentTarget)}
    >
      <option value="">{setup.scenario ? 'No scenario' : 'Scenario…'}</option>
      {#each game.scenarios as { id, label } (id)}
        <option value={id}>
          {session.modes.predict && id === setup.scenario ? 'This scenario' : label}
        </option>
      {/each}
    </select>
  {/if}
  {#if game.options.includes('ties')}
    <select
      aria-label="Ties"
      value={setup.ties}
      onchange={({ currentTarget }) => session.type('ties', currentTarget.value)}
    >
      {#each TIE_RULES as rule (rule)}<option value={rule}>{TIE_LABELS[rule]}</option>{/each}
    </select>
  {/if}
  {#if game.options.includes('games')}<SetupField {session} name="games" label="Games" placeholder="1" />{/if}
  {#if game.options.includes('choices')}
    <SetupField {session} name="choices" label="Choices" placeholder="none yet" />
  {/if}
  {#if setup.games !== undefined && setup.games > 1}
    {#await import('./GamePicker.svelte') then { default: GamePicker }}
      <GamePicker {session} games={setup.games} />
    {:catch}
      Reload the page to go to a game.
    {/await}
  {/if}
{/snippet}

<style>
  section {
    gap: 0.3rem 0.4rem;
    font-size: 0.92rem;
  }
  section :global(label) {
    display: flex;
    gap: 0.35rem;
    align-items: center;
    color: var(--muted);
    white-space: nowrap;
  }
  :where(section) :global(input) {
    width: 3.6rem;
    padding-inline: 0.45rem;
    color: var(--ink);
    font-weight: 700;
  }
  section :global(select) {
    flex: 1 1 7rem;
    width: 0;
    max-width: 17rem;
    padding-inline: 0.4rem;
    text-overflow: ellipsis;
  }
  section :global(select.platform) {
    flex-grow: 3;
    max-width: 22rem;
  }
  select.on {
    border-color: var(--edited);
    background: var(--edited-wash);
    font-weight: 700;
  }
  .fold {
    display: flex;
    gap: 0.6em;
    align-items: center;
    width: 100%;
    min-height: 1.6rem;
    border: 0;
  }
  .fold .aside {
    margin-right: auto;
    font-weight: 400;
  }
  @media (max-width: 999px) {
    section {
      padding-inline: 0.6rem;
      font-size: 0.85rem;
    }
    button {
      padding-inline: 0.4rem;
    }
  }
  @media (min-width: 700px) and (max-width: 999px) {
    section :global(select) {
      flex-basis: 4.8rem;
      padding-inline: 0.15rem 0;
      text-overflow: clip;
    }
    section :global(select.platform) {
      flex-grow: 1;
    }
  }
</style>
