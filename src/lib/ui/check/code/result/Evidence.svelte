<!-- @component A check's dice and hint, and the ways to see it in the code. -->
<script lang="ts">
  import { loadGame } from '$lib/catalogue.ts';
  import type { Check } from '$lib/code-check/report.ts';
  import { getCodeCheck } from '../state.svelte.ts';
  import PlaceButton from './PlaceButton.svelte';
  import Rolls from './Rolls.svelte';

  const { check, primary = false }: { check: Check; primary?: boolean } = $props();
  const codeCheck = getCodeCheck();
  const { run, hint, place, title, passed } = $derived(check);
  const game = $derived(codeCheck.checked?.result.game);
  const faces = $derived(run?.script?.faces.filter((face) => face !== 0) ?? []);
</script>

{#if game && faces.length > 0}
  {#await loadGame(game) then { dicePerRoll }}<Rolls {faces} {dicePerRoll} />{/await}
{/if}
{#if hint && !passed}<p><b>Hint:</b> {hint}</p>{/if}
{#if run || place}
  <div class="row">
    {#if run}
      <button class={{ primary: primary && !codeCheck.isStale }} onclick={() => codeCheck.step(run, title)}>
        Step through this run
      </button>
    {/if}
    <PlaceButton {place} />
  </div>
{/if}
