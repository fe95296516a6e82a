<script lang="ts">
  import { CATALOGUE, GAME_IDS, type GameId } from '$lib/catalogue.ts';
  import type { Desk } from './output/state.svelte.ts';

  const { desk, found }: { desk: Desk; found?: GameId | null } = $props();
  const id = $props.id();
</script>

<span class="field">
  <label for={id}>Game</label>
  <select
    {id}
    value={desk.work.game ?? ''}
    onchange={({ currentTarget }) =>
      desk.change({ game: GAME_IDS.find((game) => game === currentTarget.value) })}
  >
    <option value="">
      {found && !desk.work.game ? `Looks like ${CATALOGUE[found].name}` : 'Work it out'}
    </option>
    {#each GAME_IDS as game (game)}<option value={game}>{CATALOGUE[game].name}</option>{/each}
  </select>
</span>
