<script lang="ts">
  import { combine } from '$lib/output-check/combine.ts';
  import { checkCsv } from '$lib/base/csv.ts';
  import type { Report } from '$lib/output-check/report.ts';
  import { checkRow } from '$lib/output-check/rows.ts';
  import { CATALOGUE } from '$lib/catalogue.ts';
  import { PLATFORMS } from '$lib/dice/platforms.ts';
  import type { SeedMatch } from '$lib/output-check/seeds/search.ts';
  import { onDestroy } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import { lookOf, mistakeName } from '../verdict-styles.ts';
  import type { Desk } from './state.svelte.ts';
  import { timeOfRun } from './seeds/attempt.ts';
  import { SEARCH_FAILED, seedFinder, type SeedFinder } from './seeds/seed-finder.ts';
  import { download } from '../../shared/download.ts';

  const { desk, onopen }: { desk: Desk; onopen: (index: number) => void } = $props();

  const seeds = new SvelteMap<Report, readonly SeedMatch[]>();
  let search: 'running' | 'failed' | undefined = $state();
  let finder: SeedFinder | undefined;
  const anySeeds = $derived(desk.checked.some(({ report }) => seeds.has(report)));

  const columns = $derived([
    'File',
    'Game',
    'Answer',
    'Line',
    'Likely mistake',
    ...(anySeeds ? ['Seed'] : []),
  ]);
  const collator = new Intl.Collator('en', { numeric: true });
  let sortedBy = $state(0);
  let descending = $state(false);

  const rows = $derived(
    desk.checked.map(({ index, output: { name = '' }, report }) => {
      const look = lookOf(combine([report]));
      const game = report.game ? CATALOGUE[report.game].name : '';
      const cells = [
        name,
        game,
        look.headline,
        String(report.line ?? ''),
        mistakeName(report.mistake ?? ''),
        seedText(seeds.get(report)),
      ];
      return { index, name, report, look, cells };
    }),
  );
  const sorted = $derived(
    rows.toSorted(({ cells: a }, { cells: b }) => {
      const emptyLast = Number(a[sortedBy] === '') - Number(b[sortedBy] === '');
      return emptyLast || collator.compare(a[sortedBy], b[sortedBy]) * (descending ? -1 : 1);
    }),
  );
  const clear = $derived(rows.filter(({ look }) => look.tone === 'good').length);
  const total = $derived(desk.work.outputs.length);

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
      for (const { report } of desk.checked)
        seeds.set(report, (await finder.find(report, timeOfRun(desk.work.ranAt))).matches);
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
    download(
      'dicestep-check.csv',
      'text/csv',
      checkCsv(sorted.map(({ name, report }) => checkRow(name, report, seeds.get(report) ?? []))),
    );
  }
</script>

<div class="panel">
  <div class="row">
    <h2 aria-live="polite">
      {desk.busy
        ? `Checking file ${total - desk.waiting + 1} of ${total}…`
        : `${clear} of ${total} files follow the rules`}
    </h2>
    <button class="quiet" onclick={() => desk.change({ isClass: false, open: 0 })}>
      These are runs of one program
    </button>
    <button disabled={desk.busy || search === 'running'} onclick={findSeeds}>
      {search === 'running' ? 'Searching…' : 'Find seeds'}
    </button>
    <button disabled={desk.busy} onclick={downloadCsv}>Download CSV</button>
  </div>
  {#if search === 'failed'}<p class="problem" role="alert">{SEARCH_FAILED}</p>{/if}
  <div class="scroller">
    <table aria-label="Files">
      <thead>
        <tr>
          {#each columns as title, column (title)}
            <th aria-sort={column === sortedBy ? (descending ? 'descending' : 'ascending') : undefined}>
              <button onclick={() => sortBy(column)}>
                {title} <span aria-hidden="true">{column === sortedBy ? (descending ? '↓' : '↑') : ''}</span>
              </button>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each sorted as { index, name, report, look, cells } (index)}
          <!-- The button is the keyboard's way to click its row. -->
          <tr
            data-verdict={report.verdict}
            aria-current={index === desk.work.open ? 'true' : undefined}
            onclick={() => onopen(index)}
          >
            <td><button class="quiet">{name}</button></td>
            <td>{cells[1]}</td>
            <td class={look.tone}><span aria-hidden="true">{look.sign}</span> {look.headline}</td>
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
  tbody tr {
    cursor: pointer;
  }
  tbody tr:hover,
  [aria-current] {
    background: var(--now-wash);
  }
  td span {
    display: inline-block;
    width: 1em;
  }
  .good,
  .bad,
  .unsure {
    font-weight: 600;
    white-space: nowrap;
  }
  .good {
    color: var(--caught);
  }
  .bad {
    color: var(--thrown);
  }
  .unsure {
    color: var(--edited);
  }
</style>
