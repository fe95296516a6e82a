<script lang="ts">
  import type { SeedComparison } from '$lib/output-check/seeds/compare.ts';

  const { comparison }: { comparison: SeedComparison } = $props();
  const { rows, firstDifference } = $derived(comparison);
  const MOST_ROWS = 12;
  const first = $derived(Math.max(0, (firstDifference ?? 0) - MOST_ROWS / 2));
  const shown = $derived(rows.slice(first, first + MOST_ROWS));
</script>

<table aria-label="The seed’s dice beside yours">
  <thead><tr><th>Line</th><th>The seed gives</th><th>You printed</th><th>Same?</th></tr></thead>
  <tbody>
    {#each shown as { line, actual, expected, same }, index (index)}
      {const isFirst = $derived(first + index === firstDifference)}
      <tr class={{ first: isFirst }}>
        <td>{line}</td>
        <td>{expected.join(', ')}{actual.faces ? '' : ` (sum ${expected.reduce((a, b) => a + b, 0)})`}</td>
        <td>{actual.faces?.join(', ') ?? `sum ${actual.sum}`}</td>
        <td>{same ? 'yes' : isFirst ? 'first difference' : 'no'}</td>
      </tr>
    {/each}
  </tbody>
</table>
{#if shown.length < rows.length}
  <p class="aside">Rolls {first + 1} to {first + shown.length} of {rows.length.toLocaleString('en')}.</p>
{/if}

<style>
  .first {
    background: var(--edited-wash);
    font-weight: 700;
  }
</style>
