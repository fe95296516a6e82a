<script lang="ts">
  import DieFace from '../../../shared/DieFace.svelte';

  const { faces, dicePerRoll }: { faces: readonly number[]; dicePerRoll: number } = $props();
  const MOST_ROLLS = 12;
  const count = $derived(Math.ceil(faces.length / dicePerRoll));
  const rolls = $derived(
    Array.from({ length: Math.min(count, MOST_ROLLS) }, (_, i) =>
      faces.slice(i * dicePerRoll, (i + 1) * dicePerRoll),
    ),
  );
</script>

<div class="row rolls">
  <b>Dice:</b>
  {#each rolls as roll, index (index)}
    <span class="roll" role="img" aria-label="Roll {index + 1}: {roll.join(' and ')}">
      {#each roll as face, die (die)}<span><DieFace {face} /></span>{/each}
    </span>
  {/each}
  {#if count > MOST_ROLLS}<span>and {count - MOST_ROLLS} more</span>{/if}
</div>

<style>
  .rolls {
    gap: 0.4rem 0.9rem;
  }
  .roll {
    display: grid;
    grid-auto-columns: 2rem;
    grid-auto-flow: column;
    gap: 0.1rem;
  }
</style>
