<script lang="ts">
  import DieFace from '../DieFace.svelte';
  import type { Player } from './player.svelte.ts';

  const { player }: { player: Player } = $props();

  const CHIP_EMS = 4;
  const MENU_EMS = 6.2;
  let width = $state(0);
  let height = $state(0);

  /** A roll joins the timeline once its dice have landed and been judged. */
  const latest = $derived(
    player.chapter.steps.findLast(({ stop }, index) => stop && index <= player.cursor.index)?.roll ?? 0,
  );
  const made = $derived(player.chapter.rolls.filter(({ roll }) => roll <= latest));
  // The list is 3em high, which tells the size of an em.
  const ems = $derived(height ? (3 * width) / height : 0);
  const overflows = $derived(made.length * CHIP_EMS > ems);
  const room = $derived(Math.max(Math.floor((ems - MENU_EMS) / CHIP_EMS), 0));
  const shown = $derived(overflows ? made.slice(made.length - room) : made);

  function jump({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    player.toRoll(Number(currentTarget.value));
    currentTarget.value = '';
  }
</script>

<div
  class="line-up timeline"
  role="group"
  aria-label="Rolls so far"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if overflows}
    <select aria-label="Jump to an earlier roll" onchange={jump}>
      <option value="" hidden>Earlier</option>
      {#each made as { roll, faces, label }, index (index)}
        <option value={roll}>Roll {roll}: {faces.join(' and ')} ({label})</option>
      {/each}
    </select>
  {/if}
  <!-- The chip that leaves one end is reused at the other. -->
  {#each shown as { roll, faces, label, threw }, index (overflows ? (made.length + index) % room : index)}
    <button
      class={threw ? 'thrown accent' : 'now'}
      aria-label="Go to roll {roll}: {label}"
      aria-current={roll === player.step.roll}
      onclick={() => player.toRoll(roll)}
    >
      <span class="side-by-side faces" aria-hidden="true">
        {#each faces as face, index (index)}<DieFace {face} />{:else}<DieFace />{/each}
      </span>
      {label}
    </button>
  {/each}
</div>

<style>
  .timeline {
    flex: 3 1 min(5.4em, 12vw);
    gap: 0.2em;
    min-width: 0;
    height: 3em;
  }
  select {
    width: 6.6em;
    min-width: 0;
    padding-inline: 0.35rem;
    font-size: 0.9em;
  }
  button {
    flex: none;
    width: 4.47em;
    height: 100%;
    padding: 0.15rem 0 0;
    border: 2px solid transparent;
    font-size: 0.85em;
    line-height: 1.2;
  }
  .faces {
    grid-auto-columns: 1.7em;
    gap: 0.1rem;
    justify-content: center;
  }
  [aria-current='true'] {
    border-color: var(--accent);
    background: var(--wash);
  }
</style>
