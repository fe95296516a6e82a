<script lang="ts">
  import type { Draw } from '$lib/dice/source.ts';
  import { animateStep } from '../motion.ts';
  import DieFace from '../DieFace.svelte';

  type Props = { dice: readonly Draw[]; count: number; roll: number; showsRand?: boolean };
  const { dice, count, roll, showsRand }: Props = $props();

  const thisRoll = $derived(roll);

  function land(die: Element): () => void {
    void thisRoll;
    return animateStep(die, { transform: ['none', 'rotate(-12deg) scale(0.9)', 'none'] }, 180);
  }
</script>

<div class="tray">
  {#each { length: count }, index (index)}
    {const draw = $derived(dice.at(index))}
    {const isRolled = $derived(draw !== undefined)}
    <div class="die">
      <div {@attach isRolled && land}><DieFace face={draw?.face} /></div>
      {#if showsRand}<p class="aside">
          {#if draw?.working}
            {const { raw, modulus, offset } = $derived(draw.working)}
            <span>rand() gave</span>
            {raw}<br />% {modulus} + {offset} = <b>{draw.face}</b>
          {/if}
        </p>{/if}
    </div>
  {/each}
</div>

<style>
  .tray {
    display: flex;
    gap: calc(var(--die-size) * 0.1);
  }
  .die > div {
    width: var(--die-size);
    margin: auto;
  }
  p {
    width: 6.6em;
    height: 3.6em;
    margin-top: 0.2rem;
    font-size: max(0.7rem, var(--die-size) * 0.165);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
  span {
    display: block;
  }
  :global(.large-code) {
    p {
      height: 2.4em;
    }
    span {
      display: none;
    }
  }
</style>
