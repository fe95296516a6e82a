<script lang="ts">
  import type { SourceLine } from '$lib/cpp/listing.ts';
  import CodeText from './CodeText.svelte';
  import { exceptionRole, type LineMarks } from './line-marks.ts';

  type Props = { line: SourceLine; number: number; marks?: LineMarks };
  const { line, number, marks }: Props = $props();

  const role = $derived(exceptionRole(line));
</script>

<div
  data-tone={marks?.tone}
  class={['line', { edited: line.edited, skipped: marks?.skipped, pickable: marks?.pill?.pick }]}
  aria-current={marks?.tone && 'location'}
  data-line={number}
>
  <span class="number aside">{number}</span>
  <span class={['mark accent', role === 'throw' ? 'thrown' : 'caught']} title={role}>
    {#if role}<span role="img" aria-label="{role} site">{role === 'throw' ? '▲' : '▼'}</span>{/if}
  </span>
  <div class="text">
    <CodeText tokens={line.tokens} />
    {#if line.edited}<span class="screen-reader-only">(edited)</span>{/if}
    {#if marks?.skipped}<span class="screen-reader-only">(skipped)</span>{/if}
    {#if marks?.pill}<span class={['pill', marks.pill.tone]}>{marks.pill.text}</span>{/if}
  </div>
  {#if marks?.pill?.pick}
    <button aria-label="The handler on line {number}" onclick={marks.pill.pick}></button>
  {/if}
</div>
{#if marks?.warning}<p><b>g++ warns:</b> {marks.warning}</p>{/if}

<style>
  .line {
    display: flex;
    border-left: 0.25em solid transparent;
    line-height: var(--row);
  }
  .pickable {
    position: relative;
  }
  .number {
    flex: 0 0 2em;
    font-family: var(--mono);
    font-size: 0.8em;
    text-align: right;
  }
  .mark {
    flex: 0 0 1.5em;
    font-size: 0.65em;
    text-align: center;
  }
  /* A label with no room beside its line takes a row of its own, so it covers no code. */
  .text {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.5em;
    align-items: center;
    min-width: 0;
    padding-right: 0.3em;
  }
  .edited {
    border-left: 0.25em dotted var(--edited);
    background: var(--edited-wash);
  }
  .skipped :global(code) {
    filter: grayscale(1);
  }
  .skipped {
    background: repeating-linear-gradient(135deg, transparent 0 7px, var(--thrown-wash) 7px 11px);
  }
  /* A tone's class would restyle every token of the line. */
  .line[data-tone] {
    border-left: 0.25em solid var(--now);
    background: var(--now-wash);
  }
  .line[data-tone='thrown'] {
    border-color: var(--thrown);
    background: var(--thrown-wash);
  }
  .line[data-tone='caught'] {
    border-color: var(--caught);
    background: var(--caught-wash);
  }
  .pill {
    margin-left: auto;
    padding: 0 0.6em;
    border-radius: 0.8em;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.92em;
    font-weight: 700;
  }
  button {
    position: absolute;
    inset: 0;
    min-height: 0;
    border: 2px solid var(--now);
    background: none;
  }
  .quiet {
    background: var(--panel);
    color: var(--muted);
    font-weight: 600;
    box-shadow: inset 0 0 0 1px var(--outline);
  }
  p {
    margin: 0.15em 0.4em 0.15em 3.2em;
    padding: 0.1em 0.6em;
    border: 1px solid var(--edited);
    border-radius: 0.4em;
    background: var(--edited-wash);
    font-size: 0.85em;
    line-height: 1.2;
  }
</style>
