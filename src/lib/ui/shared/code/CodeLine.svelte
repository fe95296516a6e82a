<script lang="ts">
  import { lineText, type SourceLine } from '$lib/cpp/listing.ts';
  import CodeText from './CodeText.svelte';
  import { exceptionRole, type LineMarks } from './line-marks.ts';

  type Props = { line: SourceLine; number: number; marks?: LineMarks };
  const { line, number, marks }: Props = $props();

  /** The panel's type is sized so that this many characters fit. */
  const COLUMNS = 59;
  const role = $derived(exceptionRole(line));
  const crowds = (text: string): boolean => lineText(line).length + text.length * 0.8 + 3 > COLUMNS;
</script>

<div
  class={['line', marks?.tone, { edited: line.edited, skipped: marks?.skipped, pinned: marks?.pill }]}
  aria-current={marks?.tone && 'location'}
  data-line={number}
>
  <span class="number aside">{number}</span>
  <span class={['mark accent', role === 'throw' ? 'thrown' : 'caught']} title={role}>
    {#if role}<span role="img" aria-label="{role} site">{role === 'throw' ? '▲' : '▼'}</span>{/if}
  </span>
  <CodeText tokens={line.tokens} />
  {#if line.edited}<span class="screen-reader-only">(edited)</span>{/if}
  {#if marks?.skipped}<span class="screen-reader-only">(skipped)</span>{/if}
  {#if marks?.pill?.pick}
    <button class="pick" aria-label="The handler on line {number}" onclick={marks.pill.pick}>
      <span class="pill now">{marks.pill.text}</span>
    </button>
  {:else if marks?.pill}
    <span class={['pill', marks.pill.tone, { crowded: crowds(marks.pill.text) }]}>{marks.pill.text}</span>
  {/if}
</div>
{#if marks?.warning}<p><b>g++ warns:</b> {marks.warning}</p>{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    min-width: max-content;
    height: 1.55em;
    border-left: 0.3em solid transparent;
  }
  /* The browser reuses the painting of a contained line. A pill may hang outside its own. */
  .line:not(.pinned) {
    contain: content;
  }
  .pinned {
    position: relative;
  }
  .number {
    width: 2em;
    font-family: var(--mono);
    font-size: 0.85em;
    text-align: right;
  }
  .mark {
    width: 1.7em;
    font-size: 0.7em;
    text-align: center;
  }
  .edited {
    border-left: 0.3em dotted var(--edited);
    background: var(--edited-wash);
  }
  .skipped :global(code span) {
    color: var(--muted);
    font-weight: 400;
  }
  .skipped {
    background: repeating-linear-gradient(135deg, transparent 0 7px, var(--thrown-wash) 7px 11px);
  }
  .line[aria-current] {
    border-left: 0.3em solid var(--accent);
    background: var(--wash);
  }
  .pill {
    position: absolute;
    z-index: 1;
    /* At the panel's edge, even where the line runs past it. */
    right: max(0.5em, 100% - 100cqw + 1.5em);
    padding: 0.05em 0.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.92em;
    font-weight: 700;
    white-space: nowrap;
  }
  .pick {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    min-height: 0;
    border: 2px solid var(--now);
    background: none;
  }
  .crowded {
    top: 100%;
    border-top-left-radius: 0;
  }
  .crowded::before {
    content: '↑ ' / '';
  }
  .quiet {
    border: 1px solid var(--outline);
    background: var(--panel);
    color: var(--muted);
    font-weight: 600;
  }
  p {
    margin: 0.15em 0.5em 0.15em 3.2em;
    padding: 0.15em 0.6em;
    border: 1px solid var(--edited);
    border-radius: 0.4em;
    background: var(--edited-wash);
    font-size: 0.92em;
  }
</style>
