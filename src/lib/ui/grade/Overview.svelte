<!-- @component The whole class: its table, and beside it what to teach, the points and the files to hand back. -->
<script lang="ts">
  import { doubtAbout, gamesOfClass } from '$lib/code-check/marks/scheme.ts';
  import { onMount, tick } from 'svelte';
  import FileDrop from '../shared/checking/FileDrop.svelte';
  import FilePicker from '../shared/checking/FilePicker.svelte';
  import type { NamedFile } from '../shared/checking/files.ts';
  import GameSelect from '../shared/checking/GameSelect.svelte';
  import { takeDelivery } from '../shared/checking/hand-over.ts';
  import Dialog from '../shared/Dialog.svelte';
  import SiteHeader from '../shared/SiteHeader.svelte';
  import ArrivalDialog from './ArrivalDialog.svelte';
  import { Arrivals } from './arrivals.svelte.ts';
  import { getClassroom } from './classroom.svelte.ts';
  import CommonMistakes from './CommonMistakes.svelte';
  import HandBack from './HandBack.svelte';
  import Points from './Points.svelte';
  import StudentTable from './StudentTable.svelte';
  import type { TableView } from './table-view.svelte.ts';
  import TestingStatus from './TestingStatus.svelte';
  import Welcome from './Welcome.svelte';

  interface Props {
    view: TableView;
    /** While a student is open it stays on the page unseen, and so keeps its state. */
    hidden: boolean;
    onopen: (number: number) => void;
  }
  const { view, hidden, onopen }: Props = $props();
  const classroom = getClassroom();
  const arrivals = new Arrivals(classroom);
  const { marking } = $derived(classroom);
  const hasClass = $derived(classroom.enrolled.length > 0);
  const likely = $derived(gamesOfClass(classroom.looks));
  const doubt = $derived(marking.game && doubtAbout(marking.game, classroom.looks, classroom.scheme.games));
  const isWide = matchMedia('(min-width: 1100px)').matches;
  let isClearing = $state(false);
  let points: Points | undefined = $state();
  let handBack: HandBack | undefined = $state();

  onMount(() => {
    const { files } = takeDelivery() ?? {};
    if (files) void arrivals.take(files);
  });

  /** A gradebook or a rubric can be dropped as a class is. */
  async function take(files: readonly NamedFile[]): Promise<void> {
    const [, ending] = (files.length === 1 && /\.(csv|json)$/i.exec(files[0].name.toLowerCase())) || [];
    if (!ending) return arrivals.take(files);
    if (!hasClass) return void (arrivals.refusal = 'Drop the class’s download first, and then this file.');
    await (ending === 'csv' ? handBack : points)?.open(files);
    const panel = document.getElementById(ending === 'csv' ? 'hand-back' : 'points');
    panel?.setAttribute('open', '');
    await tick();
    panel?.scrollIntoView();
  }

  async function clear(): Promise<void> {
    [isClearing, arrivals.notice, view.filter] = [false, undefined, undefined];
    await classroom.replace([], '', []);
  }
</script>

{#if !hidden}<FileDrop onfiles={take} />{/if}
<div {hidden}>
  <SiteHeader />
  <main class="page checker">
    <div class="stack">
      <div class="row top">
        <h1>Mark a class <span class="aside">{hasClass ? marking.title : ''}</span></h1>
        {#if hasClass}
          <GameSelect
            game={marking.game}
            found={likely.length === 1 ? likely[0] : undefined}
            onpick={(game) => classroom.chooseGame(game)}
          />
          <FilePicker onfiles={take} label="Add a late hand-in" />
          <button onclick={() => (isClearing = true)}>Clear the class</button>
        {/if}
      </div>
      {#if arrivals.progress}<p role="status">{arrivals.progress}</p>{/if}
      {#if arrivals.refusal}<p class="panel problem" role="alert">{arrivals.refusal}</p>{/if}
      {#if doubt}<p class="panel problem" role="alert">
          {doubt} If that is wrong, change the game above.
        </p>{/if}
      {#if arrivals.notice}<p role="status">{arrivals.notice}</p>{/if}
      {#if !classroom.isKept && hasClass}
        <p class="panel problem" role="alert">
          This browser will not keep the class. Download the CSV before you reload or leave.
        </p>
      {/if}
      {#if hasClass}
        <TestingStatus />
        <div class="columns">
          <div class="stack side">
            <details class="card" id="hand-back" open={isWide}>
              <summary><h2>Hand back</h2></summary>
              <div class="stack"><HandBack bind:this={handBack} /></div>
            </details>
            <details class="card" open={isWide}>
              <summary><h2>Commonest mistakes</h2></summary>
              <div class="stack"><CommonMistakes {view} /></div>
            </details>
            <details class="card" id="points">
              <summary>
                <h2>
                  Points per check{classroom.set.some((game) => game in marking.points) ? ' (changed)' : ''}
                </h2>
              </summary>
              <div class="stack"><Points bind:this={points} /></div>
            </details>
          </div>
          <div class="panel">
            <StudentTable {view} {onopen} />
            {#each marking.notes as note (note)}<p class="aside">{note}</p>{/each}
          </div>
        </div>
      {:else}
        <Welcome onfiles={take} />
      {/if}
    </div>
    {#if arrivals.pending}<ArrivalDialog {arrivals} arrival={arrivals.pending} />{/if}
    {#if isClearing}
      <Dialog title="Clear the class?" onclose={() => (isClearing = false)}>
        <p>
          This removes the students’ code, your marks and your comments from this browser. It cannot be
          undone.
        </p>
        <div class="row">
          <button onclick={clear}>Remove it all</button>
          <button class="primary" onclick={() => (isClearing = false)}>Keep the class</button>
        </div>
      </Dialog>
    {/if}
  </main>
</div>

<style>
  main {
    max-width: 92rem;
    padding-top: 0.8rem;
  }
  h1 {
    flex: 1 1 14rem;
    font-size: 1.6rem;
    overflow-wrap: anywhere;
  }
  h1 span {
    font-size: 1rem;
    font-weight: 400;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.65rem 1rem;
    align-items: start;
  }
  .columns .panel {
    padding: 0.6rem;
  }
  details {
    padding: 0.35rem 0.9rem;
  }
  details[open] {
    padding-bottom: 0.8rem;
  }
  summary h2 {
    display: inline;
    font-size: 1.05rem;
  }
  @media (max-width: 699px) {
    main {
      padding-inline: 0.5rem;
    }
    .columns .panel {
      padding: 0.3rem;
    }
  }
  @media (min-width: 700px) and (max-width: 1099px) {
    .side.stack {
      flex-flow: row wrap;
      align-items: start;
    }
    details {
      flex: 1 1 auto;
    }
    details[open] {
      flex-basis: 100%;
    }
  }
  @media (min-width: 1100px) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22.5rem;
    }
    .side {
      order: 1;
    }
  }
</style>
