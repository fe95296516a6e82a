<script lang="ts">
  import type { Scoreboard } from '$lib/engine/step.ts';
  import type { Player } from './player.svelte.ts';

  const { board, player }: { board: Scoreboard; player: Player } = $props();

  const { columns, rows } = $derived(board);
  const turnsPlayed = $derived(rows.reduce((count, { scores }) => count + scores.length, 0));
  const turnAt = (column: number, row: number): number => column * rows.length + row + 1;

  function jump(column: number): void {
    const rollsBefore = player.chapterIndex * columns.length * rows.length;
    player.goTo({ roll: rollsBefore + turnAt(column, 0) });
  }
</script>

<table aria-label="Scoreboard">
  <thead>
    <tr>
      <th scope="col">Round</th>
      {#each columns as round, column (round)}
        <th scope="col">
          {#if turnAt(column, 0) <= turnsPlayed}
            <button aria-label="Go to round {round}" onclick={() => jump(column)}>{round}</button>
          {:else}{round}{/if}
        </th>
      {/each}
      <th scope="col" class="total">Total</th>
      {#if rows[0].wins !== undefined}<th scope="col" class="total">Wins</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, scores, total, wins }, row (name)}
      <tr>
        <th scope="row">
          <span class="long">{name.slice(0, name.indexOf(' ') + 1)}</span>{name.slice(name.indexOf(' ') + 1)}
        </th>
        {#each columns as round, column (round)}
          <td class={{ hit: scores[column] > 0, latest: turnAt(column, row) === turnsPlayed }}>
            {scores.at(column)}
          </td>
        {/each}
        <td class="total">{total}</td>
        {#if wins !== undefined}<td class="total">{wins}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    background: var(--panel);
    font-size: max(0.75rem, var(--die-size) * 0.19);
    table-layout: fixed;
    text-align: center;
    isolation: isolate;
  }
  th,
  td {
    height: 1.5em;
    padding: 0;
    border: 1px solid var(--rule);
    color: var(--muted);
  }
  tr > :first-child {
    width: 6.2em;
    padding-left: 0.4em;
    text-align: left;
  }
  button {
    display: block;
    width: 100%;
    min-height: 1.4em;
    padding: 0;
    border: 0;
    border-radius: 0;
    color: var(--now);
    font-weight: inherit;
    text-decoration: underline;
  }
  .total {
    width: 3em;
  }
  .hit,
  td.total {
    color: var(--ink);
    font-weight: 800;
  }
  .hit {
    background: var(--now-wash);
  }
  .latest {
    background: var(--now);
    color: var(--on-accent);
  }
  @media (max-width: 699px) {
    table {
      font-size: 0.75rem;
    }
    tr > :first-child {
      width: 3.6em;
    }
    .long {
      display: none;
    }
  }
</style>
