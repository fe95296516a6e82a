<!-- @component The feedback and the marks, as files. -->
<script lang="ts">
  import { BYTE_ORDER_MARK } from '$lib/base/csv.ts';
  import { asInputError } from '$lib/base/input-error.ts';
  import { counted } from '$lib/base/words.ts';
  import { feedbackPaths, feedbackText, undeliverable } from '$lib/code-check/marks/feedback.ts';
  import { fillGradebook, likelyAssignment } from '$lib/code-check/marks/fill-gradebook.ts';
  import { readGradebook, type Gradebook } from '$lib/code-check/marks/gradebook.ts';
  import { marksTable } from '$lib/code-check/marks/table.ts';
  import { strToU8, zipSync } from 'fflate';
  import FilePicker from '../shared/checking/FilePicker.svelte';
  import { entryOfFile, type NamedFile } from '../shared/checking/files.ts';
  import { download } from '../shared/download.ts';
  import { getClassroom } from './classroom.svelte.ts';

  const classroom = getClassroom();
  const { lines, scheme } = $derived(classroom);
  const { isRunning } = $derived(classroom.tester);
  const students = $derived(lines.map(({ student }) => student));
  const unmarked = $derived(lines.filter(({ mark }) => mark.score === null).length);

  let gradebook: { name: string; book: Gradebook } | undefined = $state.raw();
  let column: number | undefined = $state();
  let problem: string | undefined = $state();
  const assignment = $derived(gradebook?.book.assignments.find(({ index }) => index === column));
  const filled = $derived(
    gradebook && assignment && !isRunning ? fillGradebook(gradebook.book, assignment, lines) : undefined,
  );

  const downloadCsv = (name: string, text: string): void =>
    download(name, new Blob([text], { type: 'text/csv' }));

  function downloadFeedback(): void {
    const files = feedbackPaths(students).map((path, index) => [
      path,
      strToU8(feedbackText(lines[index], scheme)),
    ]);
    download('feedback.zip', new Blob([zipSync(Object.fromEntries(files))], { type: 'application/zip' }));
  }

  function downloadMarks(): void {
    const { header, line } = marksTable(
      lines.flatMap(({ row }) => row.game ?? []),
      scheme,
    );
    downloadCsv('marks.csv', BYTE_ORDER_MARK + header + lines.map(line).join(''));
  }

  export async function open([file]: readonly NamedFile[]): Promise<void> {
    [gradebook, problem] = [undefined, undefined];
    try {
      const book = readGradebook(await entryOfFile(file).read());
      [gradebook, column] = [{ name: file.name.replace(/\.\w+$/, ''), book }, likelyAssignment(book)?.index];
    } catch (error) {
      problem = asInputError(error).message;
    }
  }
</script>

{#if isRunning}
  <p class="aside">These are ready when the testing ends.</p>
{:else if unmarked > 0}
  <p>{counted(unmarked, 'student has', 'students have')} no mark yet, and their feedback will say so.</p>
{/if}
<div class="row">
  <button class="primary" disabled={isRunning} onclick={downloadFeedback}>Download feedback</button>
  <button disabled={isRunning} onclick={downloadMarks}>Download CSV</button>
</div>
{#each undeliverable(students) as note (note)}<p class="aside">{note}</p>{/each}
<div class="row"><FilePicker onfiles={open} label="Fill in my gradebook" single /></div>
{#if problem}
  <p class="problem" role="alert">{problem}</p>
{:else if !gradebook}
  <p class="aside">Choose the CSV of Canvas’s gradebook or Moodle’s grading worksheet.</p>
{:else if gradebook.book.assignments.length > 1}
  <label class="column">
    Which assignment is this?
    <select value={column ?? ''} onchange={({ currentTarget }) => (column = Number(currentTarget.value))}>
      <option value="" disabled>Choose one</option>
      {#each gradebook.book.assignments as { index, title } (index)}<option value={index}>
          {title}
        </option>{/each}
    </select>
  </label>
{/if}
{#if gradebook && filled}
  {const { name } = $derived(gradebook)}
  <p role="status">{filled.summary}</p>
  <div class="row">
    <button class="primary" onclick={() => downloadCsv(`${name}-filled.csv`, filled.text)}>
      Download the gradebook
    </button>
  </div>
  {#each filled.problems as text (text)}<p class="unmatched">{text}</p>{/each}
{/if}

<style>
  .aside,
  .unmatched {
    font-size: 0.92rem;
  }
  .unmatched {
    padding: 0.4rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
</style>
