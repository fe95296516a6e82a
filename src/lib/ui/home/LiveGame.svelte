<!-- @component A game to try on the home page. It shows no C++, since that solves a student's assignment. -->
<script lang="ts">
  import type { Game } from '$lib/engine/game.ts';
  import { seedShowing } from '$lib/engine/play.ts';
  import { Run } from '$lib/engine/run.ts';
  import { DEFAULT_SETUP, freshSeed } from '$lib/engine/setup.ts';
  import { untrack } from 'svelte';
  import StateDiagram from '../shared/diagram/StateDiagram.svelte';
  import DiceTray from '../shared/stepper/DiceTray.svelte';
  import { Player } from '../shared/stepper/player.svelte.ts';

  const { game, rule }: { game: Game; rule: string } = $props();
  const runOf = (seed: number): Run => Run.of(game, { ...DEFAULT_SETUP, seed });

  // The first game opens part-way through, so that the diagram has something to show.
  const player = untrack(() => {
    const showcase = game.showcases.find(({ id }) => id === rule) ?? game.showcases[0];
    return new Player(runOf(seedShowing(game, DEFAULT_SETUP, showcase)), { roll: 1 });
  });
  const { step } = $derived(player);
</script>

<div class="told">
  <DiceTray dice={step.dice} count={game.dicePerRoll} roll={step.roll} />
  <div role="status">
    <p class="headline">{step.caption.headline}</p>
    <p class="aside">{step.caption.detail}</p>
  </div>
</div>
<div class="diagram">
  <StateDiagram diagram={game.diagram(DEFAULT_SETUP)} view={step.machine} roll={step.roll} />
</div>
<div class="line-up">
  <button onclick={() => player.back()} disabled={player.atStart}>← Back</button>
  <button class="primary" onclick={() => (player.atEnd ? player.load(runOf(freshSeed())) : player.forward())}>
    {player.atEnd ? 'New game' : 'Roll →'}
  </button>
  <span class="aside">{game.title}</span>
</div>

<style>
  .told {
    --die-size: clamp(3rem, 6vw, 4.6rem);
    display: flex;
    flex: none;
    gap: 0.9rem;
    height: 5.8rem;
  }
  .headline {
    font-size: clamp(1.1rem, 2vw, 1.5rem);
    font-weight: 800;
    line-height: 1.12;
  }
  .told .aside {
    font-size: clamp(0.85rem, 1.4vw, 1rem);
    line-height: 1.2;
  }
  .diagram {
    flex: 1;
    min-height: 0;
    contain: size;
  }
  button {
    min-height: 2.6rem;
    font-size: 1.1rem;
  }
  .primary {
    width: 7.5rem;
  }
  span {
    margin-left: auto;
    text-align: right;
  }
</style>
