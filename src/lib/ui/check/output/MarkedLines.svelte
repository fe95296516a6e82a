<!-- @component A window on the student's lines, with what was read from each. -->
<script lang="ts">
  import type { OutputReport } from '$lib/output-check/report.ts';
  import { piecesOf } from './pieces.ts';

  interface Props {
    report: OutputReport;
    label: string;
    /** The line that a replay has reached. */
    current?: number;
    corrected?: readonly number[];
    /** Makes each line a button. */
    onpick?: (line: number) => void;
  }
  const { report, label, current, corrected = [], onpick }: Props = $props();

  const WINDOW = 200;
  const total = $derived(report.lines.length);
  const wanted = $derived(current ?? report.line ?? report.question?.line ?? 1);
  let first = $derived(
    Math.max(1, Math.min(Math.floor(wanted / (WINDOW / 2) - 0.5) * (WINDOW / 2) + 1, total - WINDOW + 1)),
  );
  const last = $derived(Math.min(total, first + WINDOW - 1));
  const marks = $derived(report.marks.filter(({ line }) => line >= first && line <= last));
  let scroller: HTMLElement;

  // Scrolls this box alone: `scrollIntoView` would move the page while the student types.
  $effect(() => {
    const row = wanted >= first && wanted <= last ? scroller.children[wanted - first] : undefined;
    scroller.scrollTop = row instanceof HTMLElement ? row.offsetTop - scroller.clientHeight / 2 : 0;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must be reachable by keyboard) -->
<div class="lines" role="group" aria-label={label} tabindex="0" bind:this={scroller}>
  {#each report.lines.slice(first - 1, last) as text, index (index)}
    {const line = $derived(first + index)}
    {const pieces = $derived(
      piecesOf(
        text,
        marks.filter((mark) => mark.line === line),
      ),
    )}
    <div
      class={['line', { bad: line === report.line, unclear: line === report.question?.line }]}
      data-line={line}
      aria-current={line === current ? 'step' : undefined}
    >
      {#if onpick && text.trim()}
        <button class="number" aria-label="Correct line {line}" onclick={() => onpick(line)}>{line}</button>
      {:else}
        <span class="number">{line}</span>
      {/if}
      <!-- prettier-ignore -->
      <code>{#each pieces as { text, mark }, place (place)}{#if mark}<mark class={mark.role} data-label={mark.label}>{text}</mark>{:else}{text}{/if}{/each}</code>
      {#if corrected.includes(line)}<span class="tag">corrected</span>{/if}
      {#if line === report.line}<b class="tag problem">← here</b>{/if}
      {#if line === report.question?.line}<span class="tag">← the question</span>{/if}
    </div>
  {/each}
</div>
{#if total > WINDOW}
  <div class="row">
    <button disabled={first === 1} onclick={() => (first = Math.max(1, first - WINDOW))}>Earlier</button>
    <button disabled={last === total} onclick={() => (first += WINDOW)}>Later</button>
    <span class="aside">
      Lines {first.toLocaleString('en')} to {last.toLocaleString('en')} of {total.toLocaleString('en')}
    </span>
  </div>
{/if}

<style>
  .lines {
    position: relative;
    max-height: var(--lines-height, 34rem);
    padding-block: 0.25rem;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: 0.5rem;
  }
  .line {
    position: relative;
    display: flex;
    gap: 0.6rem;
    align-items: baseline;
    padding: 0.1rem 0.5rem 0.1rem 0.2rem;
    border-left: 4px solid transparent;
    font-size: 0.92rem;
  }
  .line:has(button):hover,
  [aria-current] {
    background: var(--now-wash);
  }
  .bad {
    background: var(--thrown-wash);
  }
  .unclear {
    background: var(--edited-wash);
  }
  .line[aria-current] {
    border-color: var(--now);
  }
  .number {
    flex: none;
    min-width: 2rem;
    min-height: 0;
    padding: 0 0.3rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-weight: 400;
    text-align: right;
  }
  button.number {
    min-height: 1.5rem;
    color: var(--now);
    text-decoration: underline;
  }
  /* A click anywhere on a line picks it. */
  button.number::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  code {
    flex: 1;
    min-width: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  mark {
    display: inline-flex;
    flex-direction: column;
    align-items: center;
    padding-inline: 0.2rem;
    border-radius: 0.3rem;
    background: var(--now-wash);
    color: inherit;
    font-weight: 700;
  }
  mark::after {
    content: attr(data-label);
    color: var(--now);
    font: 600 0.72rem/1.1 var(--sans);
    white-space: nowrap;
  }
  span.tag {
    color: var(--edited);
  }
  .tag {
    flex: none;
  }
</style>
