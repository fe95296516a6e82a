<script lang="ts">
  import { loadSeedQuery } from '$lib/catalogue.ts';
  import { PLATFORMS } from '$lib/dice/platforms.ts';
  import { stateLabel } from '$lib/engine/diagram.ts';
  import type { Game } from '$lib/engine/game.ts';
  import type { Setup } from '$lib/engine/setup.ts';
  import { rarityOf, searchFor } from '$lib/teaching/stories/search.ts';
  import { storyFields, type SeedQuery, type Story } from '$lib/teaching/stories/story.ts';
  import { onMount, untrack } from 'svelte';
  import Dialog from '../shared/Dialog.svelte';
  import { StoryFinder } from './finder.svelte.ts';

  interface Props {
    game: Game;
    setup: Setup;
    /** What the form starts with. With an `edge`, there is no form. */
    asked: Story;
    onask: (story: Story) => void;
    onpick: (setup: Setup, story: Story) => void;
    onclose: () => void;
  }
  const { game, setup, asked, onask, onpick, onclose }: Props = $props();

  const SEEDS_SHOWN = 5;
  const finder = new StoryFinder();
  let seedQuery: SeedQuery | undefined = $state.raw();
  let story: Story = $state.raw(untrack(() => ({ scenario: setup.scenario, ...asked })));
  const { edge } = $derived(story);

  const title = $derived.by(() => {
    const diagram = game.diagram(setup);
    const arrow = diagram.edges.find(({ id }) => id === edge);
    if (!arrow) return 'Find a seed';
    return `Seeds that go from “${stateLabel(diagram, arrow.from)}” to “${stateLabel(diagram, arrow.to)}”`;
  });

  function search(change: Story = {}): void {
    story = { ...story, ...change };
    if (edge === undefined) onask(story);
    const known = seedQuery;
    if (known) finder.start(() => searchFor(game, known, setup, story, SEEDS_SHOWN));
  }

  function pick(found: Setup, button: HTMLElement): void {
    onpick(found, story);
    button.closest('dialog')?.close();
  }

  onMount(() => {
    loadSeedQuery(game.id).then(
      (loaded) => ((seedQuery = loaded), search()),
      () => (finder.problem = 'The seed finder could not be loaded. Check the connection and try again.'),
    );
    return () => finder.cancel();
  });
</script>

<Dialog {title} {onclose}>
  <div class="finder">
    {#if seedQuery && edge === undefined}
      <div class="fields">
        {#each storyFields(seedQuery) as { id, label, options } (id)}
          <label>
            {label}
            {#if options}
              <select
                value={story[id] ?? ''}
                onchange={({ currentTarget }) => search({ [id]: currentTarget.value })}
              >
                <option value="">{id === 'scenario' ? 'None' : 'Any'}</option>
                {#each Object.entries(options) as [value, text] (value)}<option {value}>{text}</option>{/each}
              </select>
            {:else}
              <input
                inputmode="numeric"
                placeholder="Any"
                value={story[id] ?? ''}
                oninput={({ currentTarget }) => search({ [id]: currentTarget.value })}
              />
            {/if}
          </label>
        {:else}
          <p>
            What happens in this game is up to the player. Click an arrow of the diagram for a seed that takes
            it.
          </p>
        {/each}
      </div>
    {/if}

    <div class="results">
      <p class="problem" role="alert">{finder.problem}</p>
      {#if finder.found.length > 0}
        <h3>The smallest seeds on {PLATFORMS[setup.rng].shortLabel}</h3>
        <ul class="bare">
          {#each finder.found as found (found.setup.seed)}
            <li>
              <button onclick={({ currentTarget }) => pick(found.setup, currentTarget)}>
                <b>Seed {found.setup.seed}</b>
                <span>{found.preview}</span>
              </button>
            </li>
          {/each}
        </ul>
      {/if}
      {#if finder.status === 'searching'}
        <p class="row progress">
          <progress aria-label="Searching"></progress>
          <span>
            {finder.tried.toLocaleString('en')} seeds tried.
            {#if finder.chance}{rarityOf(finder.chance)}{/if}
          </span>
          <button onclick={() => finder.cancel()}>Cancel</button>
        </p>
      {:else if finder.status === 'cancelled'}
        <p role="status">Cancelled after {finder.tried.toLocaleString('en')} seeds.</p>
      {:else if finder.status === 'done' && finder.found.length === 0}
        <p role="status">No seed does this on {PLATFORMS[setup.rng].shortLabel}.</p>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .finder {
    width: min(40rem, 100vw - 4.5rem);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 45%), 1fr));
    gap: 0.5rem 0.8rem;
    margin-bottom: 0.8rem;
  }
  label {
    display: grid;
    min-width: 0;
    font-weight: 600;
  }
  select,
  input {
    width: 100%;
    min-width: 0;
    font-weight: 400;
  }
  /* Tall enough for every seed, so that the fields hold still. */
  .results {
    min-height: 14.5rem;
  }
  h3 {
    font-size: 1rem;
  }
  .problem {
    font-weight: 600;
  }
  ul {
    display: grid;
    gap: 0.3rem;
    margin: 0.4rem 0;
  }
  li button {
    display: flex;
    gap: 1rem;
    align-items: baseline;
    width: 100%;
    font-weight: 400;
    text-align: left;
  }
  li b {
    flex: none;
    min-width: 6rem;
    color: var(--now);
  }
  li span {
    white-space: normal;
  }
  .progress {
    gap: 0.3rem 0.8rem;
    font-variant-numeric: tabular-nums;
  }
  .progress span {
    flex: 1 1 12rem;
  }
</style>
