<!-- @component What each check is worth, and the file that holds that. -->
<script lang="ts">
  import { asInputError } from '$lib/base/input-error.ts';
  import { inHundredths } from '$lib/code-check/marks/mark.ts';
  import {
    MOST_POINTS,
    readPoints,
    readRubric,
    requirePointsFor,
    rubricText,
  } from '$lib/code-check/marks/rubric.ts';
  import { addUp } from '$lib/dice/source.ts';
  import FilePicker from '../shared/checking/FilePicker.svelte';
  import { entryOfFile, type NamedFile } from '../shared/checking/files.ts';
  import { download } from '../shared/download.ts';
  import { getClassroom } from './classroom.svelte.ts';

  const classroom = getClassroom();
  const { games, rubric } = $derived(classroom.scheme);
  /** What is typed in each field that has been touched, and why it is refused if it is. */
  let typed: Readonly<Record<string, { text: string; problem?: string }>> = $state.raw({});
  let problem: string | undefined = $state();
  let notice: string | undefined = $state();

  function type(game: string, id: string, text: string): void {
    const value = readPoints(text);
    const points = { ...rubric[game], [id]: value ?? 0 };
    const isAllZero = addUp(Object.values(points)) === 0;
    const why =
      value === undefined
        ? `Type a number from 0 to ${MOST_POINTS}.`
        : isAllZero
          ? 'Some check must be worth more than 0.'
          : undefined;
    typed = {
      ...typed,
      [`${game}/${id}`]: { text, problem: why && `${why} It still counts as ${rubric[game][id]}.` },
    };
    if (!why) classroom.change({ points: { ...classroom.marking.points, [game]: points } });
  }

  function makeEqual(): void {
    [typed, problem, notice] = [{}, undefined, undefined];
    classroom.change({ points: {} });
  }

  export async function open([file]: readonly NamedFile[]): Promise<void> {
    [problem, notice] = [undefined, undefined];
    try {
      const opened = readRubric(await entryOfFile(file).read(), games);
      requirePointsFor(classroom.set, { games, rubric: opened });
      [typed, notice] = [{}, `These are now the points in ${file.name}.`];
      classroom.change({ points: { ...classroom.marking.points, ...opened } });
    } catch (error) {
      problem = asInputError(error).message;
    }
  }
</script>

{#if classroom.set.length === 0}
  <p class="aside">Choose the game first, since there is no code to tell it by.</p>
{:else}
  <div class="row">
    <button
      onclick={() => download('rubric.json', new Blob([rubricText(rubric)], { type: 'application/json' }))}
    >
      Save the rubric
    </button>
    <FilePicker onfiles={open} label="Open a rubric" single />
  </div>
{/if}
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
{#if notice}<p role="status">{notice}</p>{/if}
{#each Object.entries(rubric) as [game, points] (game)}
  <h3>{games.get(game)?.name}: {inHundredths(addUp(Object.values(points)))} points in all</h3>
  <div>
    {#each games.get(game)?.checks ?? [] as { id, title } (id)}
      {const field = $derived(typed[`${game}/${id}`])}
      <label class="line-up">
        <span>{title}</span>
        <input
          inputmode="decimal"
          autocomplete="off"
          aria-invalid={!!field?.problem}
          value={field?.text ?? points[id]}
          oninput={({ currentTarget }) => type(game, id, currentTarget.value)}
          onfocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      {#if field?.problem}<p class="problem" role="alert">{field.problem}</p>{/if}
    {/each}
  </div>
{/each}
<p class="aside">
  A check earns its points only if it passes. Marks that you typed keep their share of the total.
</p>
<div><button class="quiet" onclick={makeEqual}>Make every check worth 1</button></div>

<style>
  label {
    justify-content: space-between;
    padding-block: 0.12rem;
    font-size: 0.92rem;
  }
  input {
    flex: none;
    width: 3.6rem;
    min-height: 1.8rem;
    padding: 0 0.35rem;
    text-align: right;
  }
  .quiet {
    padding-inline: 0;
  }
</style>
