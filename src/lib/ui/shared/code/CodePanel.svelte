<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Listing, Place, SourceFile } from '$lib/cpp/listing.ts';
  import type { Step } from '$lib/engine/step.ts';
  import type { Snippet } from 'svelte';
  import { beforePaint } from './before-paint.svelte.ts';
  import CodeFile from './CodeFile.svelte';
  import { exceptionRole, marksAt, stepPills, type Pill, type PlacedWarning } from './line-marks.ts';

  interface Props {
    listing: Listing;
    step: Step;
    /** The place to bring into view. Its file is the one shown. */
    focus: Place;
    pills?: readonly Pill[];
    warning?: PlacedWarning;
    editQuery?: string;
    /** Shown in place of the listing. */
    excerpts?: Snippet;
    /** A change of text size moves the lines, and resizes nothing. */
    textSize: number;
  }
  let {
    listing,
    step,
    focus = $bindable(),
    pills = [],
    warning,
    editQuery,
    excerpts,
    textSize,
  }: Props = $props();

  const file = $derived(listing.files.find(({ name }) => name === focus.file) ?? listing.files[0]);
  const allPills = $derived([...stepPills(step), ...pills]);
  let scroller: HTMLElement;
  let scrolled: SourceFile | undefined;

  function open(name: string): void {
    const notable = listing.linesOf(name).findIndex((line) => line.edited || exceptionRole(line));
    const choice = pills.find((pill) => pill.pick && pill.file === name);
    focus = choice ?? (name === step.file ? step : { file: name, line: Math.max(notable + 1, 1) });
  }

  /** Scrolls only when the line nears an edge, so that the code holds still between most steps. */
  function scrollToFocus(isResized: boolean): void {
    if (excerpts) return scroller.scrollTo(0, 0);
    const staysPut = !isResized && file === scrolled;
    scrolled = file;
    const rows = [...scroller.querySelectorAll<HTMLElement>('.shown [data-line]')];
    const { scrollTop, clientHeight, scrollHeight } = scroller;
    const origin = scroller.getBoundingClientRect().top - scrollTop;
    const topOf = (line: number): number =>
      line > rows.length ? scrollHeight : rows[Math.max(line, 1) - 1].getBoundingClientRect().top - origin;
    const { line } = focus;
    // A later handler's verdict, and the warning under it, belong in the same view.
    const handlers = [
      ...(step.kind === 'catch' ? (step.flight?.handlers ?? []) : []),
      ...pills.filter(({ pick }) => pick),
    ];
    const fits = (first: number, last: number): boolean => topOf(last + 1) - topOf(first) <= clientHeight;
    let last = Math.max(
      line,
      ...handlers.filter((one) => one.file === file.name && fits(line, one.line)).map((one) => one.line),
    );
    if (fits(line - 1, last + 1)) last++;
    if (staysPut && topOf(line - 1) >= scrollTop - 1 && topOf(last + 1) <= scrollTop + clientHeight + 1)
      return;
    let first = line;
    while (first > 1 && fits(first - 1, last) && topOf(line) - topOf(first - 1) < clientHeight / 2) first--;
    scroller.scrollTop = topOf(first);
  }
</script>

<section class="column" aria-label="C++ code">
  <div class={['files', { excerpts }]} role="group" aria-label="Files">
    {#each listing.files as { name, lines } (name)}
      <button aria-pressed={name === file.name} onclick={() => open(name)}>
        {name}
        {#if lines.some((line) => line.edited)}<small class="edit" aria-hidden="true">edited</small>
        {:else if lines.some((line) => exceptionRole(line) === 'throw')}
          <small class="throws" aria-hidden="true">has a throw</small>
        {/if}
      </button>
    {/each}
    {#if editQuery}<a href="{resolve('/code/')}{editQuery}">Edit this code</a>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div
    class="lines"
    bind:this={scroller}
    tabindex="0"
    role="group"
    aria-label={excerpts ? 'Lines to look at' : `Listing of ${file.name}`}
    {@attach beforePaint(scrollToFocus, () => [focus, listing, excerpts, textSize])}
  >
    {@render excerpts?.()}
    {#each listing.files as { name, lines } (name)}
      <CodeFile
        {lines}
        shown={name === file.name && !excerpts}
        marksOn={(line) => marksAt({ file: name, line }, step, allPills, warning)}
      />
    {/each}
  </div>
</section>

<style>
  section {
    grid-area: code;
    background: var(--panel);
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    padding: 0 0.3rem;
    border-bottom: 1px solid var(--rule);
    font-size: var(--tab-size);
  }
  .excerpts {
    display: none;
  }
  a {
    align-self: center;
    margin-left: auto;
    padding: 0.3em;
    font-weight: 600;
  }
  button {
    display: flex;
    flex-direction: var(--tab-flow, column);
    gap: 0.1em 0.3em;
    align-items: center;
    min-height: max(1.9em, 24px);
    padding: 0.3em 0.5em 0.1em;
    border-width: 0 0 3px;
    border-color: transparent;
    border-radius: 0;
    color: var(--muted);
    line-height: 1;
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: none;
    color: var(--ink);
  }
  .throws {
    display: var(--throw-tags, block);
    color: var(--muted);
    font-size: 0.75em;
    font-weight: 400;
  }
  .edit {
    padding: 0 0.35em;
    border-radius: 0.4em;
    background: var(--edited-wash);
    color: var(--edited);
    font-size: 0.8em;
  }
  .lines {
    --row: calc(var(--code-size) * 1.36);
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    outline-offset: -3px;
    font-size: var(--code-size);
    scrollbar-width: thin;
    scrollbar-gutter: stable;
    contain: strict;
  }
  /* A panel that can be scrolled is painted far beyond its edges, which slows each step into another file. */
  @media not (any-pointer: coarse) {
    .lines:not(:hover, :focus-within) {
      overflow: hidden;
    }
  }
</style>
