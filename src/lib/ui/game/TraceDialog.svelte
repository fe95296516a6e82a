<script lang="ts">
  import type { Game } from '$lib/engine/game.ts';
  import type { Setup } from '$lib/engine/setup.ts';
  import type { Chapter } from '$lib/engine/step.ts';
  import { traceTable } from '$lib/teaching/trace-table.ts';
  import Dialog from '../shared/Dialog.svelte';
  import TraceSheet from './TraceSheet.svelte';

  type Props = { game: Game; setup: Setup; chapter: Chapter; chapterIndex: number; onclose: () => void };
  const { game, setup, chapter, chapterIndex, onclose }: Props = $props();

  const table = $derived(traceTable(game, setup, chapter, chapterIndex));
  let answers = $state(false);

  /** As a child of the body, it can be printed with all else hidden. */
  function moveToBody(copy: HTMLElement): () => void {
    document.body.append(copy);
    return () => copy.remove();
  }
</script>

<Dialog title="Print a trace table" {onclose}>
  {#if table.rows.length === 0}
    <p>This game has no rolls yet. Play it first, and its table will have a row for each.</p>
  {:else}
    <div class="choices">
      <button aria-pressed={!answers} onclick={() => (answers = false)}>Blank</button>
      <button aria-pressed={answers} onclick={() => (answers = true)}>With answers</button>
      <button class="primary" onclick={() => print()}>Print</button>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
    <div class="preview" tabindex="0" role="group" aria-label="Preview"><TraceSheet {table} {answers} /></div>
    <div hidden>
      <div class="trace-paper" {@attach moveToBody}><TraceSheet {table} {answers} /></div>
    </div>
  {/if}
</Dialog>

<style>
  .choices {
    display: flex;
    gap: 0.4rem;
    margin-bottom: 0.7rem;
  }
  .primary {
    margin-left: auto;
  }
  .preview {
    width: 41rem;
    max-width: 100%;
    max-height: calc(100dvh - 12rem);
    padding: 3%;
    overflow-y: auto;
    border: 1px solid var(--outline);
    background: white;
  }
  .trace-paper {
    display: none;
  }
  @page trace {
    size: portrait;
    margin: 12mm;
  }
  @media print {
    :global(body:has(> .trace-paper)) {
      background: none;
    }
    :global(body:has(> .trace-paper) > :not(.trace-paper)) {
      display: none !important;
    }
    /* Fits both A4 and US Letter. */
    .trace-paper {
      display: block;
      max-width: 182mm;
      margin-inline: auto;
      page: trace;
    }
  }
</style>
