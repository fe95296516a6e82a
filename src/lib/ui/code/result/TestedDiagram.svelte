<script lang="ts">
  import type { Check } from '$lib/code-check/report.ts';
  import { stateLabel } from '$lib/engine/diagram.ts';
  import type { Game } from '$lib/engine/game.ts';
  import { DEFAULT_SETUP } from '$lib/engine/setup.ts';
  import StateDiagram from '../../shared/diagram/StateDiagram.svelte';
  import { edgeStatus, SIGNS, type Status } from '../../shared/checking/verdict-styles.ts';

  const { game, checks }: { game: Game; checks: readonly Check[] } = $props();
  const diagram = $derived(game.diagram(DEFAULT_SETUP));
  const edges = $derived(diagram.edges.map((edge) => ({ ...edge, status: edgeStatus(edge.id, checks) })));
  const having = (wanted: Status): string[] =>
    edges.filter(({ status }) => status === wanted).map(({ id }) => id);
  const nameOf = (state: string): string | undefined => stateLabel(diagram, state);
  const edgeLabels = $derived(
    Object.fromEntries(
      edges.flatMap(({ id, label, status }) => (label && status === 'failed' ? [[id, `✗ ${label}`]] : [])),
    ),
  );
</script>

<div class="diagram" style:aspect-ratio="{diagram.size[0]} / {diagram.size[1]}">
  <StateDiagram {diagram} view={{ state: '', taken: having('failed'), path: having('passed'), edgeLabels }} />
</div>
<p class="row">
  Arrows:
  {#each ['passed', 'failed', 'untested'] as const as status (status)}
    {#if having(status).length > 0}<span class="key {status}">{having(status).length} {status}</span>{/if}
  {/each}
</p>
<details>
  <summary>The arrows in words</summary>
  <ul class="bare">
    {#each edges as { id, from, to, label, status } (id)}
      <li>
        <span aria-hidden="true">{SIGNS[status]}</span>
        {nameOf(from)} to {nameOf(to)}{label ? ` (${label})` : ''}: {status}
      </li>
    {/each}
  </ul>
</details>

<style>
  .diagram :global([data-edge] path) {
    stroke-dasharray: 6 7;
  }
  .diagram :global([data-edge].visited) {
    color: var(--caught);
  }
  .diagram :global([data-edge].visited path) {
    stroke-dasharray: none;
  }
  .diagram :global([data-edge].current) {
    color: var(--thrown);
  }
  .diagram :global([data-edge].current path) {
    stroke-dasharray: 0 11;
    stroke-linecap: round;
    stroke-width: 7;
  }
  .diagram :global([data-edge] circle) {
    display: none;
  }
  .key::before {
    content: '';
    display: inline-block;
    width: 1.8rem;
    margin-right: 0.4rem;
    border-top: 2px dashed var(--outline);
    vertical-align: middle;
  }
  .key {
    margin-right: 0.7rem;
  }
  .passed::before {
    border-top: 3px solid var(--caught);
  }
  .failed::before {
    border-top: 5px dotted var(--thrown);
  }
</style>
