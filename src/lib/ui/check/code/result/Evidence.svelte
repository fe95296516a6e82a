<!-- @component A check's dice and hint, and the ways to see it in the code. -->
<script lang="ts">
  import type { Check } from '$lib/code-check/report.ts';
  import { loadGame } from '$lib/catalogue.ts';
  import type { Place } from '$lib/cpp/listing.ts';
  import type { Workbench } from '../state.svelte.ts';
  import PlaceButton from './PlaceButton.svelte';
  import Rolls from './Rolls.svelte';

  interface Props {
    bench: Workbench;
    check: Check;
    onplace: (place: Partial<Place>) => void;
    primary?: boolean;
  }
  const { bench, check, onplace, primary = false }: Props = $props();
  const { run, hint, place, title, passed } = $derived(check);
  const game = $derived(bench.examined?.result.game);
  const faces = $derived(run?.script?.faces.filter((face) => face !== 0) ?? []);
</script>

{#if game && faces.length > 0}
  {#await loadGame(game) then { dicePerRoll }}<Rolls {faces} {dicePerRoll} />{/await}
{/if}
{#if hint && !passed}<p><b>Hint:</b> {hint}</p>{/if}
{#if run || place}
  <div class="row">
    {#if run}
      <button class={{ primary: primary && !bench.isStale }} onclick={() => bench.step(run, title)}>
        Step through this run
      </button>
    {/if}
    <PlaceButton {place} {onplace} />
  </div>
{/if}
