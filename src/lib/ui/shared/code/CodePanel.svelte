<script lang="ts">
  import { resolve } from '$app/paths';
  import type { Listing, Place } from '$lib/cpp/listing.ts';
  import type { Step } from '$lib/engine/step.ts';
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
  }
  let { listing, step, focus = $bindable(), pills = [], warning, editQuery }: Props = $props();

  const file = $derived(listing.files.find(({ name }) => name === focus.file) ?? listing.files[0]);
  // A long line's pill hangs under it, where it would cover the current line's.
  const standingPills = $derived(
    pills.filter((pill) => pill.pick || pill.file !== step.file || pill.line !== step.line - 1),
  );
  const allPills = $derived([...stepPills(step), ...standingPills]);
  let scroller: HTMLElement;

  function open(name: string): void {
    const notable = listing.linesOf(name).findIndex((line) => line.edited || exceptionRole(line));
    const choice = pills.find((pill) => pill.pick && pill.file === name);
    focus = choice ?? (name === step.file ? step : { file: name, line: Math.max(notable + 1, 1) });
  }

  // Scrolls only when the line nears an edge, so that the code holds still between most steps.
  $effect(() => {
    const row = scroller.querySelector<HTMLElement>(`.shown > [data-line="${focus.line}"]`);
    if (!row || !file) return;
    const { scrollTop, clientHeight } = scroller;
    const { offsetTop, offsetHeight } = row;
    const rowsInView = Math.floor(clientHeight / offsetHeight);
    // A later handler's verdict, and the warning under it, belong in the same view.
    const handlers = [
      ...(step.kind === 'catch' ? (step.flight?.handlers ?? []) : []),
      ...pills.filter(({ pick }) => pick),
    ].filter((place) => place.file === file.name && place.line < focus.line + rowsInView);
    const rowsBelow = Math.max(focus.line, ...handlers.map(({ line }) => line)) - focus.line + 3;
    const comfortable =
      offsetTop >= scrollTop + offsetHeight &&
      offsetTop + rowsBelow * offsetHeight <= scrollTop + clientHeight;
    const rowsAbove = Math.max(Math.min(Math.floor(rowsInView / 2), rowsInView - rowsBelow), 1);
    if (!comfortable) scroller.scrollTop = offsetTop - rowsAbove * offsetHeight;
  });
</script>

<section class="column" aria-label="C++ code">
  <div class="files" role="group" aria-label="Files">
    {#each listing.files as { name, lines } (name)}
      <button aria-pressed={name === file.name} onclick={() => open(name)}>
        {name}{#if lines.some((line) => line.edited)}<span class="edit" aria-hidden="true">
            edited
          </span>{:else if lines.some((line) => exceptionRole(line) === 'throw')}<span
            class="throws"
            aria-hidden="true"
          >
            ▲
          </span>{/if}
      </button>
    {/each}
    {#if editQuery}<a href="{resolve('/code/')}{editQuery}">Edit this code</a>{/if}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="lines" bind:this={scroller} tabindex="0" role="group" aria-label="Listing of {file.name}">
    {#each listing.files as { name, lines } (name)}
      <CodeFile
        {lines}
        shown={name === file.name}
        marksOn={(line) => marksAt({ file: name, line }, step, allPills, warning)}
      />
    {/each}
  </div>
</section>

<style>
  section {
    background: var(--panel);
    container-type: inline-size;
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    padding: 0 0.3rem;
    border-bottom: 1px solid var(--rule);
    font-size: clamp(0.75rem, 2.45cqw, 1rem);
  }
  a {
    align-self: center;
    margin-left: auto;
    padding: 0.3em;
    font-weight: 600;
  }
  button {
    min-height: 2rem;
    padding: 0 0.55em;
    border-width: 0 0 3px;
    border-color: transparent;
    border-radius: 0;
    color: var(--muted);
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: none;
    color: var(--ink);
  }
  .edit,
  .throws {
    margin-left: 0.35em;
    color: var(--thrown);
    font-size: 0.7em;
  }
  .edit {
    padding: 0.1em 0.35em;
    border-radius: 0.4em;
    background: var(--edited-wash);
    color: var(--edited);
    font-size: 0.8em;
  }
  .lines {
    position: relative;
    flex: 1;
    min-height: 0;
    padding-bottom: 1.6em;
    overflow: auto;
    outline-offset: -3px;
    font-size: clamp(0.75rem, 2.42cqw, 1.25rem);
    scrollbar-width: thin;
    contain: strict;
  }
</style>
