<script lang="ts">
  import { loadGame } from '$lib/catalogue.ts';
  import { combine } from '$lib/output-check/combine.ts';
  import { isSourceReport } from '$lib/output-check/text/not-output.ts';
  import { tick } from 'svelte';
  import Dialog from '../../shared/Dialog.svelte';
  import FilePicker from '../../shared/checking/FilePicker.svelte';
  import type { TakeFiles } from '../../shared/checking/files.ts';
  import GameSelect from '../../shared/checking/GameSelect.svelte';
  import Answer from './Answer.svelte';
  import Answered from './Answered.svelte';
  import ClassTable from './ClassTable.svelte';
  import CorrectionDialog from './CorrectionDialog.svelte';
  import MarkedLines from './MarkedLines.svelte';
  import Notes from './Notes.svelte';
  import OutputBox from './OutputBox.svelte';
  import Replay from './Replay.svelte';
  import Coverage from './seeds/Coverage.svelte';
  import SeedComparison from './seeds/SeedComparison.svelte';
  import SeedSearch from './seeds/SeedSearch.svelte';
  import type { OutputCheck } from './state.svelte.ts';
  import { isBlank } from './work.ts';

  interface Props {
    check: OutputCheck;
    onfiles: TakeFiles;
    /** Asks for this text to be checked as source code. */
    onsource: (text: string) => void;
  }
  const { check, onfiles, onsource }: Props = $props();

  const { isClass, open, outputs } = $derived(check.work);
  const shown = $derived(check.checked.find(({ index }) => index === open));
  const runs = $derived(isClass ? (shown ? [shown] : []) : check.checked);
  const combined = $derived(
    runs.length > 0
      ? combine(
          check.checkers,
          runs.map(({ report }) => report),
        )
      : undefined,
  );
  /** The run that the answer is about. */
  const subject = $derived(
    combined &&
      (combined.verdict === 'consistent' && !combined.mistake && shown ? shown : runs[combined.run]),
  );

  let box: OutputBox | undefined = $state();
  let fileHeading: HTMLElement | undefined = $state();
  let replaying = $state(false);
  let correcting: number | undefined = $state();

  function addRun(): void {
    check.addRun();
    box?.focus();
  }

  async function openFile(index: number): Promise<void> {
    check.change({ open: index });
    await tick();
    fileHeading?.focus({ preventScroll: true });
    fileHeading?.scrollIntoView();
  }
</script>

<div class="checker parts">
  <section class={['stack', { wide: isClass }]} aria-label="What to check">
    {#if !isClass}<OutputBox {check} {onfiles} bind:this={box} />{/if}
    <div class="row">
      <FilePicker {onfiles} />
      <GameSelect
        game={check.work.game}
        found={isClass || check.work.game ? undefined : shown?.report.game}
        onpick={(game) => check.change({ game })}
      />
      {#if outputs.length > 1 || !isBlank(outputs[0])}
        <button onclick={() => check.clear()}>Clear</button>
      {/if}
      {#if check.notice}<p role="status">{check.notice}</p>{/if}
      {#if check.replaced}<button class="quiet" onclick={() => check.undo()}>Undo</button>{/if}
    </div>
    {#if !check.kept}<p class="aside">The browser cannot keep this, so it will be gone if you reload.</p>{/if}
    {#if isClass}<ClassTable {check} onopen={openFile} />{/if}
  </section>

  {#if isClass && shown}
    <h2 class="wide" tabindex="-1" bind:this={fileHeading}>Report for {shown.output.name}</h2>
  {/if}

  {#if !isClass || shown}
    <div class="stack answer">
      <Answer
        {combined}
        report={subject?.report}
        onanswer={(answer) => subject && check.answer(subject.output, answer.slot, answer)}
        busy={check.busy}
        run={!isClass && outputs.length > 1 && subject ? subject.index + 1 : undefined}
      >
        {#if subject && isSourceReport(subject.report)}
          <button class="primary" onclick={() => onsource(subject.output.text)}>Check it as code</button>
        {/if}
        {#if subject?.report.game && subject.report.replay}
          <button class={{ primary: combined?.verdict === 'violation' }} onclick={() => (replaying = true)}>
            Replay on the diagram
          </button>
        {/if}
        {#if subject && subject !== shown && combined?.verdict !== 'consistent'}
          <button onclick={() => check.change({ open: subject.index })}>Show run {subject.index + 1}</button>
        {/if}
        {#if !isClass && combined?.game}<button onclick={addRun}>Add another run</button>{/if}
      </Answer>
      {#if subject}
        <Answered report={subject.report} onforget={(slot) => check.answer(subject.output, slot)} />
      {/if}
    </div>
  {/if}

  {#if shown && shown.report.lines.length > 0}
    {#key open}
      <section class="panel reading" aria-label="What was read">
        <h2>What was read</h2>
        <p class="aside">If a line was misread or missed, choose it and say what it means.</p>
        <MarkedLines
          report={shown.report}
          label="Your lines"
          corrected={shown.output.corrections.map(({ line }) => line)}
          onpick={(line) => (correcting = line)}
        />
      </section>
    {/key}
    {#if correcting !== undefined}
      <CorrectionDialog {check} checked={shown} line={correcting} onclose={() => (correcting = undefined)} />
    {/if}
  {/if}

  <div class="stack more">
    {#if shown && !shown.report.question}<Notes notes={shown.report.notes} />{/if}
    {#if combined?.game && combined.verdict !== 'unreadable'}
      {#if !replaying}<Coverage {check} game={combined.game} {combined} />{/if}
      {#if shown && shown.report.games.length > 0}
        <section class="panel" aria-label="Seeds">
          <h2>Get the same dice again</h2>
          {#key shown.report}<SeedSearch {check} report={shown.report} />{/key}
          <SeedComparison {check} report={shown.report} />
        </section>
      {/if}
    {/if}
  </div>

  {#if replaying && subject?.report.game}
    <Dialog title="Your rolls, played by the rules" onclose={() => (replaying = false)}>
      {#await loadGame(subject.report.game)}
        <p>Loading…</p>
      {:then game}
        <Replay {game} report={subject.report} />
      {:catch}
        <p>The diagram could not be loaded. Reload the page and try again.</p>
      {/await}
    </Dialog>
  {/if}
</div>

<style>
  .parts {
    gap: 1.25rem;
  }
  .more:not(:has(:global(*))) {
    display: none;
  }
  h2 {
    outline: none;
    scroll-margin-top: 1rem;
  }
  @media (min-width: 760px) {
    .wide {
      grid-column: 1 / -1;
    }
    .answer,
    .more {
      grid-column: 2;
    }
    .reading {
      grid-column: 1;
    }
    /* A file from the table has no text box, so its lines stand beside the answer. */
    .parts:has(.wide) {
      grid-template-rows: auto auto auto 1fr;
    }
    .wide ~ .reading {
      grid-row: 3 / span 2;
    }
  }
</style>
