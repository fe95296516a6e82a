<script lang="ts">
  import { MISTAKES } from '$lib/output-check/mistakes.ts';
  import type { Answer, Combined, OutputReport } from '$lib/output-check/report.ts';
  import type { Snippet } from 'svelte';
  import { styleOf } from '../../shared/checking/verdict-styles.ts';
  import Question from './Question.svelte';

  interface Props {
    combined?: Combined;
    /** The run that the answer is about. */
    report?: OutputReport;
    onanswer: (answer: Answer) => void;
    busy: boolean;
    /** The number of the run that the answer is about, if there are several. */
    run?: number;
    /** What can be done next. */
    children: Snippet;
  }
  const { combined, report, onanswer, busy, run, children }: Props = $props();
  const style = $derived(combined && styleOf(combined));
  const place = $derived.by(() => {
    if (!combined || combined.verdict === 'consistent') return '';
    return [run && `in run ${run}`, combined.line && `at line ${combined.line}`].filter(Boolean).join(' ');
  });
  let status: HTMLElement;

  /** The button is about to go, and would take the keyboard's place with it. */
  function answer(given: Answer): void {
    status.focus({ preventScroll: true });
    onanswer(given);
  }
</script>

<section class={['panel verdict', style?.tone]} aria-label="Answer">
  <div role="status" aria-busy={busy} tabindex="-1" bind:this={status}>
    {#if combined && style}
      <div
        class="stack"
        data-testid="verdict"
        data-verdict={combined.verdict}
        data-all-clear={combined.allClear}
      >
        <h2><span aria-hidden="true">{style.sign}</span>{style.headline} {place}</h2>
        {#if report?.question}
          <Question
            question={report.question}
            line={report.lines[report.question.line - 1]}
            onanswer={answer}
          />
        {:else}
          <p class="message">{combined.message}</p>
        {/if}
        {#if report?.summary}
          <p data-testid="reading"><b>What we read{run ? ` in run ${run}` : ''}:</b> {report.summary}</p>
        {/if}
        {#if report?.summary && report.answered.length > 0}
          <p>This rests on what you told us. If that reading is wrong, take an answer back below.</p>
        {/if}
        {#if combined.mistake}<p><b>Likely mistake:</b> {MISTAKES[combined.mistake]}.</p>{/if}
        {#if combined.hint}<p><b>Hint:</b> {combined.hint}</p>{/if}
        {#if combined.code}<pre><code>{combined.code}</code></pre>{/if}
        {#if combined.allClear && combined.uncovered.length > 0}
          <p>Some rules have not come up yet, so they are still untested. Add more runs to test them.</p>
        {/if}
      </div>
    {:else}
      <div class="stack">
        <h2>Does it follow the rules?</h2>
        <p>Run your program, copy everything that it prints, and paste it in. Your own wording is fine.</p>
        <p class="aside">Nothing leaves your computer. To check a whole class, drop all the files at once.</p>
      </div>
    {/if}
  </div>
  {#if combined}<div class="row">{@render children()}</div>{/if}
  {#if busy}<p class="checking">Checking…</p>{/if}
</section>

<style>
  [role='status'] {
    outline: none;
  }
  div.row:not(:has(:global(button))) {
    display: none;
  }
  /* Covers the old answer, but only if the new one is slow: typing must not flicker. */
  .checking {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    visibility: hidden;
    background: var(--panel);
    font-size: 1.2rem;
    animation: appear 0s 250ms forwards !important;
  }
  @keyframes appear {
    to {
      visibility: visible;
    }
  }
</style>
