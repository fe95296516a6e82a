<script lang="ts">
  import type { Draw } from '$lib/dice/source.ts';
  import DieFace from '../DieFace.svelte';

  type Props = { dice: readonly Draw[]; count: number; roll: number; showsRand?: boolean };
  const { dice, count, roll, showsRand }: Props = $props();

  // A change of animation name lands the same die again, which is cheaper than making a new one.
  let last = { roll: NaN, landing: '' };
  const landing = $derived.by(() => {
    if (roll !== last.roll) last = { roll, landing: last.landing === 'landed' ? 'relanded' : 'landed' };
    return last.landing;
  });
</script>

<div class="tray">
  {#each { length: count }, index (index)}
    {const draw = $derived(dice.at(index))}
    <div class="die">
      <div class={draw && landing}><DieFace face={draw?.face} /></div>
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
  .landed {
    animation: land 160ms ease-out;
  }
  .relanded {
    animation: reland 160ms ease-out;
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
  @keyframes land {
    from {
      transform: rotate(-14deg) scale(0.88);
    }
  }
  @keyframes reland {
    from {
      transform: rotate(-14deg) scale(0.88);
    }
  }
</style>
