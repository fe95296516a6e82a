<script lang="ts">
  import { counted } from '$lib/base/words.ts';
  import { placed } from '$lib/code-check/rows.ts';
  import { MISTAKES } from '$lib/output-check/mistakes.ts';
  import Prose from '../shared/Prose.svelte';
  import { getClassroom, type Line } from './classroom.svelte.ts';
  import CommentField from './CommentField.svelte';
  import MarkField from './MarkField.svelte';
  import { COLUMNS, NEEDS_A_PERSON, needsPerson, styleOfLine, type TableView } from './table-view.svelte.ts';

  const { view, onopen }: { view: TableView; onopen: (number: number) => void } = $props();
  const classroom = getClassroom();
  const flagged = $derived(classroom.lines.filter(needsPerson).length);

  function reasonOf({ mark, row: { verdict, message, mistakes, causes, notes } }: Line): string {
    if (mark.problem ?? mark.review) return mark.problem ?? mark.review ?? '';
    if (verdict === 'pass')
      return notes.some(({ stopsGcc }) => stopsGcc) ? 'But g++ on Linux can refuse it.' : '';
    const [cause, mistake] = [causes.at(0), mistakes.at(0)];
    return cause ? placed(cause, mistake ? `${MISTAKES[mistake]}.` : cause.message) : message;
  }

  /** What was left out, or is in doubt, among the files that were handed in. */
  const fileNotes = ({ enrolled: { handIn }, mark }: Line): string =>
    ('submission' in handIn ? handIn.submission : handIn).notes
      .flatMap(({ id, message }) => (id === 'renamed' || message === mark.review ? [] : message))
      .join(' ');
</script>

{#if flagged > 0 || view.filter}
  <div class="row filter unsure">
    {#if view.filter}
      <p><b>{view.filter}:</b> {view.lines.length} of {counted(classroom.lines.length, 'student')}</p>
      <button onclick={() => view.show()}>Show everyone</button>
    {:else}
      <p>
        <span class="accent" aria-hidden="true">⚑</span>
        <b>{counted(flagged, 'student needs', 'students need')} a person.</b> They have no mark until you type one.
      </p>
      <button onclick={() => view.show(NEEDS_A_PERSON)}>Show only them</button>
    {/if}
  </div>
{/if}
<table aria-label="Students">
  <thead>
    <tr>
      {#each COLUMNS as column (column)}
        {const isSorted = $derived(column === view.column)}
        <th aria-sort={isSorted ? (view.isDescending ? 'descending' : 'ascending') : undefined}>
          <button onclick={() => view.sortBy(column)}>
            {column}
            <span class={{ aside: !isSorted }} aria-hidden="true">
              {isSorted ? (view.isDescending ? '↓' : '↑') : '↕'}
            </span>
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody
    onfocusin={({ target }) => (view.isHeld = !(target instanceof HTMLButtonElement))}
    onfocusout={() => (view.isHeld = false)}
  >
    {#each view.lines as line (line.enrolled.number)}
      {const { student, enrolled, isUntested } = $derived(line)}
      {const style = $derived(styleOfLine(line))}
      {const untested = $derived(line.row.checks.filter(({ passed }) => passed === null).length)}
      <tr data-verdict={isUntested ? undefined : line.row.verdict} data-student={enrolled.number}>
        <!-- The button is the keyboard's way to click these two cells. -->
        <td class="pickable" onclick={() => onopen(enrolled.number)}>
          <button class="quiet name">{student.name}</button>
          <div class="aside small">
            {[
              student.id && !student.name.endsWith(student.id) && `ID ${student.id}`,
              student.isLate && 'late',
            ]
              .filter(Boolean)
              .join(', ')}
          </div>
        </td>
        <td class="pickable" onclick={() => onopen(enrolled.number)}>
          {#if isUntested}
            <span class="aside">
              {classroom.tester.busyWith.includes(student.key) ? 'Testing…' : 'Not tested yet'}
            </span>
          {:else}
            <b class="accent {style.tone}"><span aria-hidden="true">{style.sign}</span> {style.headline}</b>
            {#if untested > 0 && line.automatic.score !== null}<span class="aside small">
                It leaves {counted(untested, 'check')} untested.
              </span>{/if}
            <div class="small reason"><Prose text={reasonOf(line)} /></div>
          {/if}
          <div class="aside small reason">{fileNotes(line)}</div>
        </td>
        <td><MarkField {line} /></td>
        <td><CommentField {line} /></td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .filter {
    justify-content: space-between;
    padding: 0.35rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--wash);
  }
  .filter p {
    flex: 1 1 12rem;
  }
  table {
    table-layout: fixed;
  }
  th {
    position: sticky;
    z-index: 1;
    top: 0;
    background: var(--panel);
  }
  th:nth-child(1) {
    width: 20%;
  }
  th:nth-child(3) {
    width: 8.8rem;
  }
  th:nth-child(4) {
    width: 23%;
  }
  td {
    vertical-align: top;
  }
  th button,
  .name {
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
  }
  .name {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  tr:has(.pickable:hover) {
    background: var(--now-wash);
  }
  .small {
    font-size: 0.88rem;
    overflow-wrap: anywhere;
  }
  /* A row opens the rest. */
  .reason {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
  }
  @media (max-width: 699px) {
    tr > :nth-child(4) {
      display: none;
    }
    tr > :is(th, td):nth-child(n) {
      padding-inline: 0.2rem;
      font-size: 0.9rem;
    }
    th:nth-child(1) {
      width: 28%;
    }
    th:nth-child(3) {
      width: 7.1rem;
    }
  }
</style>
