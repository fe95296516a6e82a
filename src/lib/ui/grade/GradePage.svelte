<!-- @component A class, or one of its students. The address says which, so that the browser's Back comes back. -->
<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { onMount, tick, untrack, type Snippet } from 'svelte';
  import '../shared/checking/check.css';
  import { Compiler, missingFeature } from '../shared/compiler/compiler.svelte.ts';
  import type { HandInView } from '../shared/compiler/hand-in-view.ts';
  import { setClassroom, type Classroom } from './classroom.svelte.ts';
  import Overview from './Overview.svelte';
  import ReviewBar from './ReviewBar.svelte';
  import { MARKING_KEY } from './saved-class.ts';
  import { TableView } from './table-view.svelte.ts';

  const props: { classroom: Classroom; workspace: Snippet<[HandInView]> } = $props();
  const classroom = setClassroom(untrack(() => props.classroom));
  const view = new TableView(classroom);
  const compiler = new Compiler();

  const numberInAddress = (): number => Number(/[?&]student=(\d+)/.exec(location.search)?.[1]);
  let number = $state(numberInAddress());
  const line = $derived(classroom.lines.find(({ enrolled }) => enrolled.number === number));
  /** The table is the page before this one in the tab's history. */
  let cameFromTable = false;

  onMount(() => {
    if (!classroom.marking.isPaused && !missingFeature()) classroom.test();
    return (): void => [classroom.tester, compiler].forEach((one) => one.stop());
  });

  afterNavigate(async () => {
    const last = number;
    number = numberInAddress();
    if (number) return;
    cameFromTable = false;
    await tick();
    document.querySelector<HTMLElement>(`[data-student="${last}"] button`)?.focus();
  });

  function open(next?: number): void {
    if (!next && cameFromTable) return history.back();
    cameFromTable ||= !line;
    void goto(next ? resolve(`/grade/?student=${next}`) : resolve('/grade/'), { replaceState: !!line });
  }
</script>

<svelte:window onstorage={({ key }) => key === `dicestep:${MARKING_KEY}` && classroom.load()} />

{#snippet header()}
  {#if line}<ReviewBar {line} order={view.order} onopen={open} />{/if}
{/snippet}

<Overview {view} hidden={!!line} onopen={open} />
{#if line}
  {const { enrolled, result } = $derived(line)}
  {const { handIn } = $derived(enrolled)}
  {#if 'submission' in handIn}
    {#key number}
      {@render props.workspace({
        submission: handIn.submission,
        result,
        game: classroom.marking.game ?? enrolled.looksLike,
        compiler,
        header,
        onchecked: (submission, checked) => classroom.recheck(enrolled, submission, checked),
      })}
    {/key}
  {:else}
    {@render header()}
    <main class="page">
      <h1>There is nothing to test</h1>
      <p>{handIn.refusal}</p>
      {#each handIn.notes as { message } (message)}<p>{message}</p>{/each}
      <p>
        Look at what they handed in on the course site. Then type a mark above, or add their code as a late
        hand-in.
      </p>
    </main>
  {/if}
{/if}
