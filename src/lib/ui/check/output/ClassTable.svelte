<script lang="ts">
  import { BYTE_ORDER_MARK } from '$lib/base/csv.ts';
  import { inNaturalOrder } from '$lib/base/words.ts';
  import { entryOf } from '$lib/catalogue.ts';
  import { PLATFORMS } from '$lib/dice/platforms.ts';
  import { combine } from '$lib/output-check/combine.ts';
  import { MISTAKES } from '$lib/output-check/mistakes.ts';
  import type { OutputReport } from '$lib/output-check/report.ts';
  import { checkCsv, checkRow } from '$lib/output-check/rows.ts';
  import type { SeedMatch } from '$lib/output-check/seeds/search.ts';
  import { onDestroy } from 'svelte';
  import { download } from '../../shared/download.ts';
  import { styleOf } from '../../shared/checking/verdict-styles.ts';
  import { SEARCH_FAILED, seedFinder, timeOfRun, type SeedFinder } from './seeds/seed-finder.ts';
  import type { OutputCheck } from './state.svelte.ts';

  const { check, onopen }: { check: OutputCheck; onopen: (index: number) => void } = $props();

  let seeds: ReadonlyMap<OutputReport, readonly SeedMatch[]> = $state.raw(new Map());
  let search: 'running' | 'failed' | undefined = $state();
  let finder: SeedFinder | undefined;
  const anySeeds = $derived(check.checked.some(({ report }) => seeds.has(report)));

  const COLUMNS = ['File', 'Game', 'Answer', 'Line', 'Likely mistake', 'Seed'];
  let sortedBy = $state(0);
  let descending = $state(false);

  const rows = $derived(
    check.checked.map(({ index, output: { name = '' }, report }) => {
      const style = styleOf(combine(check.checkers, [report]));
      const game = report.game ? entryOf(report.game).name : '';
      const mistake = report.mistake ? MISTAKES[report.mistake] : '';
      const cells = [
        name,
        game,
        style.headline,
        `${report.line ?? ''}`,
        mistake,
        seedText(seeds.get(report)),
      ];
      return { index, name, report, style, cells };
    }),
  );
  const sorted = $derived(
    rows.toSorted(({ cells: a }, { cells: b }) => {
      const emptyLast = Number(a[sortedBy] === '') - Number(b[sortedBy] === '');
      return emptyLast || inNaturalOrder(a[sortedBy], b[sortedBy]) * (descending ? -1 : 1);
    }),
  );
  const clear = $derived(rows.filter(({ style }) => style.tone === 'good').length);
  const total = $derived(check.work.outputs.length);

  function seedText(matches?: readonly SeedMatch[]): string {
    if (!matches) return '';
    return matches.length > 0
      ? `${matches[0].seed} on ${PLATFORMS[matches[0].rng].shortLabel}`
      : 'cannot tell';
  }

  async function findSeeds(): Promise<void> {
    search = 'running';
    finder = seedFinder();
    try {
      for (const { report } of check.checked) {
        const { matches } = await finder.find(report, timeOfRun(check.work.ranAt));
        seeds = new Map([...seeds, [report, matches]]);
      }
      search = undefined;
    } catch {
      search = 'failed';
    }
    finder.stop();
  }

  onDestroy(() => finder?.stop());

  function sortBy(column: number): void {
    descending = column === sortedBy && !descending;
    sortedBy = column;
  }

  function downloadCsv(): void {
    const table = sorted.map(({ name, report }) =>
      checkRow(check.checkers, name, report, seeds.get(report) ?? []),
    );
    download('dicestep-check.csv', new Blob([BYTE_ORDER_MARK, checkCsv(table)], { type: 'text/csv' }));
  }
</script>

<div class="panel">
  <div class="row">
    <h2 aria-live="polite">
      {check.busy
        ? `Checking file ${total - check.waiting + 1} of ${total}…`
        : `${clear} of ${total} files follow the rules`}
    </h2>
    <button class="quiet" onclick={() => check.change({ isClass: false, open: 0 })}>
      These are runs of one program
    </button>
    <button disabled={check.busy || search === 'running'} onclick={findSeeds}>
      {search === 'running' ? 'Searching…' : 'Find seeds'}
    </button>
    <button disabled={check.busy} onclick={downloadCsv}>Download CSV</button>
  </div>
  {#if search === 'failed'}<p class="problem" role="alert">{SEARCH_FAILED}</p>{/if}
  <div class="scroller">
    <table aria-label="Files">
      <thead>
        <tr>
          {#each COLUMNS.slice(0, anySeeds ? undefined : -1) as title, column (title)}
            <th aria-sort={column === sortedBy ? (descending ? 'descending' : 'ascending') : undefined}>
              <button onclick={() => sortBy(column)}>
                {title} <span aria-hidden="true">{column === sortedBy ? (descending ? '↓' : '↑') : ''}</span>
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sorted as { index, name, report, style, cells } (index)}
          <!-- The button is the keyboard's way to click its row. -->
          <tr
            class="pickable"
            data-verdict={report.verdict}
            aria-current={index === check.work.open ? 'true' : undefined}
            onclick={() => onopen(index)}
          >
            <td><button class="quiet">{name}</button></td>
            <td>{cells[1]}</td>
            <td class="accent {style.tone}"><span aria-hidden="true">{style.sign}</span> {style.headline}</td>
            <td>{cells[3]}</td>
            <td>{cells[4]}</td>
            {#if anySeeds}<td>{cells[5]}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</div>

<style>
  .row h2 {
    flex: 1 1 16rem;
  }
  .scroller {
    overflow-x: auto;
  }
  /* A phone has room for the file and its answer; a row opens the rest. */
  @media (max-width: 699px) {
    tr > :nth-child(2),
    tr > :nth-child(n + 4) {
      display: none;
    }
  }
  table button {
    min-height: 1.6rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
  }
  td button {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  tbody tr:hover,
  [aria-current] {
    background: var(--now-wash);
  }
  td span {
    display: inline-block;
    width: 1em;
  }
  .accent {
    font-weight: 600;
    white-space: nowrap;
  }
</style>
