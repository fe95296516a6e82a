<script lang="ts">
  import { stateLabel } from '$lib/engine/diagram.ts';
  import type { Game } from '$lib/engine/game.ts';
  import { DEFAULT_SETUP } from '$lib/engine/setup.ts';
  import { seedsCovering } from '$lib/output-check/seeds/coverage.ts';
  import PlatformSelect from '../../../shared/PlatformSelect.svelte';
  import type { OutputCheck } from '../state.svelte.ts';

  const { check, game, uncovered }: { check: OutputCheck; game: Game; uncovered: readonly string[] } =
    $props();
  const diagram = $derived(game.diagram(DEFAULT_SETUP));
  // As plain values, so that a keystroke that changes neither starts no search.
  const rng = $derived(check.work.rng);
  const wanted = $derived(uncovered.join());
  const seeds = $derived(seedsCovering(game, rng, wanted.split(',')));
  const unseeded = $derived(uncovered.filter((id) => !seeds.some(({ edges }) => edges.includes(id))));

  function describe(edgeId: string): string {
    const edge = diagram.edges.find(({ id }) => id === edgeId);
    if (!edge) return edgeId;
    return `${stateLabel(diagram, edge.from)} → ${stateLabel(diagram, edge.to)}${edge.label ? ` (${edge.label})` : ''}`;
  }
</script>

<div class="stack">
  {#if seeds.length > 0}
    <p>
      Put one of these lines at the start of <code>main</code>, run your program, and add that run here. Take
      out every other <code>srand</code>{#if game.id === 'dra'}, including the one in the supplied <code>
          Die
        </code> constructor{/if}.
    </p>
    <PlatformSelect label="I compile on" value={rng} onpick={(rng) => check.change({ rng })} />
    <table>
      <thead><tr><th>Line to add</th><th>What it tests</th></tr></thead>
      <tbody>
        {#each seeds as { seed, edges } (seed)}
          <tr>
            <td><code>srand({seed});</code></td>
            <td>
              {#each edges as edge (edge)}<div>{describe(edge)}</div>{/each}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if unseeded.length > 0}
    <p>Play again until these come up, and add those runs here:</p>
    <ul>
      {#each unseeded as edge (edge)}<li>{describe(edge)}</li>{/each}
    </ul>
  {/if}
</div>

<style>
  td {
    vertical-align: baseline;
  }
</style>
