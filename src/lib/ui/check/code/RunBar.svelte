<script lang="ts">
  import { CATALOGUE, GAME_IDS } from '$lib/catalogue.ts';
  import type { Workbench } from './state.svelte.ts';

  const { bench }: { bench: Workbench } = $props();
  const id = $props.id();
  const found = $derived(bench.examined?.game ? undefined : bench.examined?.result.game);
</script>

<div class="row">
  {#if bench.examined && bench.compiler.isHere}
    <button
      class={{ primary: bench.isStale }}
      aria-keyshortcuts="Control+Enter"
      onclick={() => bench.check()}
    >
      Check again
    </button>
    <span class="aside keys">Ctrl+Enter</span>
  {/if}
  <span class="field">
    <label for={id}>Game</label>
    <select
      {id}
      value={bench.code.game ?? ''}
      onchange={({ currentTarget }) =>
        bench.chooseGame(GAME_IDS.find((game) => game === currentTarget.value))}
    >
      <option value="">{found ? `Looks like ${CATALOGUE[found].name}` : 'Work it out'}</option>
      {#each GAME_IDS as game (game)}<option value={game}>{CATALOGUE[game].name}</option>{/each}
    </select>
  </span>
</div>

<style>
  .field {
    margin-left: auto;
  }
  @media (hover: none), (max-width: 899px) {
    .keys {
      display: none;
    }
  }
</style>
