<!-- @component What the program has printed by a step, and the place to type what it reads. -->
<script lang="ts">
  import type { ConsoleText } from '$lib/compiler/recording.ts';
  import { terminateMessage } from '$lib/engine/exception-narration.ts';
  import type { Stepping } from '../step/stepping.svelte.ts';
  import { getWorkspace } from '../workspace.svelte.ts';

  const { stepping, index }: { stepping?: Stepping; index: number } = $props();
  const workspace = getWorkspace();
  const timeline = $derived(stepping?.timeline);
  const all = $derived(timeline?.run.recording.console ?? []);
  const count = $derived(timeline?.printedBy(index) ?? 0);
  const ending = $derived(timeline && index >= timeline.steps.length - 1 ? timeline.run.ending : undefined);
  const isWaiting = $derived(ending?.kind === 'waiting-for-input');

  /** Laying out more would slow every step. */
  const [MOST_PIECES, LONGEST_PIECE] = [120, 6000];
  const pieces = $derived(all.slice(Math.max(count - MOST_PIECES, 0), count));
  const long = $derived(pieces.findLastIndex(({ text }) => text.length > LONGEST_PIECE));
  const shown = $derived(pieces.slice(Math.max(long, 0)));
  const isCut = $derived(count > shown.length || long >= 0);
  let typed = $state('');

  /** Each new run that waits takes it again. */
  function takeFocus(field: HTMLElement): void {
    void timeline;
    field.focus({ preventScroll: true });
    field.scrollIntoView({ block: 'nearest' });
  }

  function download(): void {
    workspace.downloadOutput(all.slice(0, count));
  }

  function goToPrinter({ event }: ConsoleText): void {
    if (event !== undefined && getSelection()?.isCollapsed !== false)
      workspace.showEvent(event, 'This line is about to print that.');
  }

  function onPieceKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const { key, currentTarget: piece } = event;
    const next = { ArrowUp: piece.previousElementSibling, ArrowDown: piece.nextElementSibling }[key];
    if (key === 'Enter' || key === ' ') piece.click();
    else if (next instanceof HTMLElement) next.focus();
    else return;
    event.preventDefault();
  }

  function onInputKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey || event.isComposing) return;
    event.preventDefault();
    send();
  }

  function send(): void {
    workspace.type(typed.replace(/\n?$/, '\n'));
    typed = '';
  }
</script>

<section class="column" aria-label="Output">
  <h2>
    Output {#if count > 0}<span>Click it to see its line.</span>{/if}
  </h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scroller" tabindex="0" role="group" aria-label="Program output">
    <div class="content">
      {#if isCut}<p>
          Only the latest output is shown. <button onclick={download}>Download all of it</button>
        </p>{/if}
      <!-- prettier-ignore -->
      <pre data-testid="output">{#each shown as piece (piece)}<span class={piece.stream} role="button" aria-disabled={piece.event === undefined} aria-label={/\S/.test(piece.text) ? undefined : 'Blank space'} tabindex={piece === shown.at(-1) ? 0 : -1} onclick={() => goToPrinter(piece)} onkeydown={onPieceKey}>{piece.text.slice(-LONGEST_PIECE)}</span>{/each}</pre>
      {#if ending?.kind === 'uncaught'}<pre class="stderr">{terminateMessage(
            ending.type,
            ending.message,
          )}</pre>{/if}
      {#if ending?.kind === 'exited'}<p>exit status {ending.code}</p>{/if}
    </div>
  </div>
  {#if isWaiting}
    <div class="line-up">
      <textarea
        aria-label="Input for your program"
        placeholder="Type here"
        rows="1"
        autocapitalize="off"
        spellcheck="false"
        bind:value={typed}
        onkeydown={onInputKey}
        {@attach takeFocus}></textarea>
      <button onclick={send}>Enter</button>
      <button title="As Ctrl+D does in a terminal" onclick={() => workspace.type(undefined)}>
        End input
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    min-width: 0;
    padding: 0.35rem 0 0.35rem 0.7rem;
    background: var(--terminal);
    color: var(--terminal-ink);
  }
  section h2,
  p {
    margin: 0 0 0.2rem;
    color: #b9bfd0;
    font-size: 0.9rem;
  }
  section h2 {
    flex: none;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 span,
  p {
    font-size: 0.8rem;
    font-style: italic;
    font-weight: 400;
  }
  /* Reversed, so that the browser keeps the newest line in view. */
  .scroller {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -3px;
    color-scheme: dark;
    scrollbar-width: thin;
    contain: strict;
  }
  .content {
    margin-bottom: auto;
  }
  section pre {
    padding: 0;
    border-radius: 0;
    font-size: 0.92rem;
  }
  [aria-disabled='false'] {
    cursor: pointer;
  }
  [aria-disabled='false']:hover {
    background: #39425c;
  }
  section .stderr {
    color: #ffb0a6;
  }
  .input {
    color: #9fe6bd;
    font-weight: 700;
  }
  .line-up {
    padding: 0.25rem 0.5rem 0 0;
    font-size: 0.88rem;
  }
  section textarea {
    flex: 1;
    min-width: 0;
    padding: 0.3rem 0.5rem;
    resize: none;
  }
  textarea,
  button {
    color: var(--ink);
    font-style: normal;
  }
</style>
