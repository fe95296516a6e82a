<script lang="ts">
  import { entryOf, GAME_IDS, type GameId } from '$lib/catalogue.ts';

  /** `found` is the game that the work looks like. */
  type Props = { game?: GameId; found?: string | null; onpick: (game?: GameId) => void };
  const { game, found, onpick }: Props = $props();
  const id = $props.id();
</script>

<span class="field">
  <label for={id}>Game</label>
  <select
    {id}
    value={game ?? ''}
    onchange={({ currentTarget }) => onpick(GAME_IDS.find((one) => one === currentTarget.value))}
  >
    <option value="">{found ? `Looks like ${entryOf(found).name}` : 'Work it out'}</option>
    {#each GAME_IDS as one (one)}<option value={one}>{entryOf(one).name}</option>{/each}
  </select>
</span>
