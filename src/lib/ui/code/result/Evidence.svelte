<!-- @component A check's dice and hint, and the ways to see it in the code. -->
<script lang="ts">
  import { loadGame } from '$lib/catalogue.ts';
  import type { Check } from '$lib/code-check/report.ts';
  import DieFace from '../../shared/DieFace.svelte';
  import Prose from '../../shared/Prose.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import PlaceButton from './PlaceButton.svelte';

  interface Props {
    check: Check;
    primary?: boolean;
    /** Its cause is on show, and a hint that guesses at one could only mislead. */
    isExplained?: boolean;
  }
  const { check, primary = false, isExplained = false }: Props = $props();
  const workspace = getWorkspace();
  const { run, hint, place, title, passed } = $derived(check);
  const game = $derived(workspace.checked?.result.game);
  const faces = $derived(run?.script?.faces.filter((face) => face !== 0) ?? []);

  const MOST_ROLLS = 12;
</script>

{#if game && faces.length > 0}
  {#await loadGame(game) then { dicePerRoll }}
    {const count = $derived(Math.ceil(faces.length / dicePerRoll))}
    <div class="row rolls">
      <b>Dice:</b>
      {#each { length: Math.min(count, MOST_ROLLS) }, index (index)}
        {const roll = $derived(faces.slice(index * dicePerRoll, (index + 1) * dicePerRoll))}
        <span class="side-by-side roll" role="img" aria-label="Roll {index + 1}: {roll.join(' and ')}">
          {#each roll as face, die (die)}<span><DieFace {face} /></span>{/each}
        </span>
      {/each}
      {#if count > MOST_ROLLS}<span>and {count - MOST_ROLLS} more</span>{/if}
    </div>
  {/await}
{/if}
{#if hint && !passed && !isExplained}<p><b>Hint:</b> <Prose text={hint} /></p>{/if}
{#if run || place}
  <div class="row">
    {#if run}
      <button
        class={{ primary: primary && !workspace.isStale }}
        onclick={() => workspace.stepTest(run, title)}
      >
        Step through this run
      </button>
    {/if}
    {#if !isExplained}<PlaceButton {place} />{/if}
  </div>
{/if}

<style>
  .rolls {
    gap: 0.4rem 0.9rem;
  }
  .roll {
    grid-auto-columns: 2rem;
    gap: 0.1rem;
  }
</style>
