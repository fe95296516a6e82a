<script lang="ts">
  import { exitStatus } from '$lib/engine/play.ts';
  import type { Ending } from '$lib/engine/step.ts';

  interface Props {
    /** What each earlier game of a championship printed. */
    earlier: readonly string[];
    text: string;
    /** Set once the program has ended. */
    ending?: Ending;
    /** Named when another compiler might print something else. */
    compiler?: string;
  }
  const { earlier, text, ending, compiler }: Props = $props();

  /** Laying out a hundred thousand lines would slow every step. */
  const GAMES_SHOWN = 3;
  let showAll = $state(false);
  const folded = $derived(Math.max(earlier.length - GAMES_SHOWN, 0));
  /** In blocks of ten lines, so that a step lays out little more than it prints. */
  const blocks = $derived(text.match(/(?:.*\n|.+){1,10}/g) ?? []);
</script>

<section class={['column', { blank: !text && !ending && earlier.length === 0 }]} aria-label="Output">
  <h2>Output{compiler ? ` under ${compiler}` : ''}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="scroller" tabindex="0" role="group" aria-label="Program output">
    <div class="content">
      {#if folded > 0 && !showAll}<button onclick={() => (showAll = true)}>Show earlier games</button>{/if}
      <!-- prettier-ignore -->
      <pre data-testid="output"><span hidden={!showAll}>{#each earlier.slice(0, folded) as game, index (index)}<span>{game}</span>{/each}</span>{#each earlier.slice(folded) as game, index (folded + index)}<span>{game}</span>{/each}<span>{#each blocks as block, index (index)}<span>{block}</span>{/each}</span></pre>
      {#if ending?.kind === 'terminated'}<pre class="error">{ending.stderr}</pre>{/if}
      {#if ending}
        <p>
          exit status {exitStatus(ending)}{ending.kind === 'terminated' ? ' on Linux' : ''}
        </p>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    grid-area: output;
    padding: 0.25em 0.2em 0.25em 0.7em;
    background: var(--terminal);
    color: var(--terminal-ink);
    font-size: var(--output-size);
    line-height: 1.3;
  }
  h2,
  p {
    color: #b9bfd0;
    font-size: 0.92em;
  }
  h2 {
    display: var(--output-heading, block);
  }
  p {
    font-style: italic;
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
  pre {
    font-size: 1em;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  span:not([hidden]) {
    display: block;
    contain: content;
  }
  .error {
    color: #ffb0a6;
  }
  button {
    color: var(--ink);
    font-size: 0.8rem;
  }
</style>
