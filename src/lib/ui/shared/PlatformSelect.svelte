<script lang="ts">
  import { PLATFORMS, RNG_IDS } from '$lib/dice/platforms.ts';
  import { parseRng } from '$lib/base/parse.ts';
  import type { Desk } from '../check/output/state.svelte.ts';

  const { desk, label }: { desk: Desk; label: string } = $props();
  const id = $props.id();
</script>

<span class="field">
  <label for={id}>{label}</label>
  <select
    {id}
    value={desk.work.rng}
    onchange={({ currentTarget }) => desk.change({ rng: parseRng(currentTarget.value) })}
  >
    {#each RNG_IDS as rng (rng)}<option value={rng}>{PLATFORMS[rng].label}</option>{/each}
  </select>
</span>
