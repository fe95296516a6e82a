<script lang="ts">
  import type { Report } from '$lib/output-check/report.ts';
  import { loadGame, type GameId } from '$lib/catalogue.ts';
  import Dialog from '../../shared/Dialog.svelte';
  import ReplayPlayer from './ReplayPlayer.svelte';

  const { game, report, onclose }: { game: GameId; report: Report; onclose: () => void } = $props();
</script>

<Dialog title="Your rolls, played by the rules" {onclose}>
  {#await loadGame(game)}
    <p>Loading…</p>
  {:then loaded}
    <ReplayPlayer game={loaded} {report} />
  {:catch}
    <p>The diagram could not be loaded. Reload the page and try again.</p>
  {/await}
</Dialog>
