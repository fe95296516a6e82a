<script lang="ts">
  import type { TraceTable } from '$lib/teaching/trace-table.ts';

  const { table, answers }: { table: TraceTable; answers: boolean } = $props();

  /** Lengths are in hundredths of the sheet's width, so that the preview and the paper agree. */
  const HEIGHT = 104;
  const TALLEST_ROW = 5;
  /** On A4 this gives type of 9 points. A longer game goes on to more pages. */
  const SHORTEST_ROW = 2.45;
  const LARGEST_TYPE = 2.1;

  const fitted = $derived(HEIGHT / (table.rows.length + 2));
  const rowHeight = $derived(fitted < SHORTEST_ROW ? 3.3 : Math.min(TALLEST_ROW, fitted));
  const typeSize = $derived(Math.min(LARGEST_TYPE, rowHeight * 0.72));
  /** In characters, and the same on the blank sheet, where a hand needs the room. A heading may wrap. */
  const widths = $derived(
    table.columns.map((name, column) =>
      Math.max(
        ...[...name.split(' '), ...table.rows.map((row) => row[column])].map(({ length }) => length + 3),
      ),
    ),
  );
  const total = $derived(widths.reduce((sum, width) => sum + width));
</script>

<div class="sheet">
  <article style:--row="{rowHeight}cqw" style:--type="{typeSize}cqw">
    <div class="heading">
      <h3>{table.title}</h3>
      {#if answers}<b>Answers</b>{:else}<span>Name <span class="blank"></span></span>{/if}
    </div>
    <p>{table.source}</p>
    <p>
      States: {table.states.join(', ')}. Write each value as it stands after the roll. {table.asides.join(
        ' ',
      )}
    </p>
    <table>
      <thead>
        <tr>
          {#each table.columns as name, column (name)}
            <th scope="col" style:width="{(100 * widths[column]) / total}%">
              {name}
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as row, index (index)}
          <tr>
            {#each row as cell, column (column)}<td>{answers || column < table.given ? cell : ''}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    {#if table.result}
      <p>
        <b>Result:</b>
        {#if answers}{table.result}{:else}<span class="blank"></span>{/if}
      </p>
    {:else}
      <p>The game is not over yet.</p>
    {/if}
  </article>
</div>

<style>
  .sheet {
    background: white;
    color: black;
    container-type: inline-size;
  }
  article {
    font-size: 1.9cqw;
  }
  .heading {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
  }
  h3 {
    font-size: 1.6em;
  }
  p {
    margin: 0.4em 0 0;
  }
  .blank {
    display: inline-block;
    width: 28cqw;
    border-bottom: 1px solid;
  }
  table {
    margin-block: 2cqw;
    font-size: var(--type);
    line-height: 1;
    table-layout: fixed;
    text-align: center;
  }
  th,
  td {
    height: var(--row);
    padding: 0;
    border: 1px solid #666;
  }
  th {
    padding-inline: 0.3em;
  }
  tr {
    break-inside: avoid;
  }
  td {
    white-space: nowrap;
  }
</style>
