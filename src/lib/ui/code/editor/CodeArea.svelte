<!-- @component The files' tabs and the editor, with the marks of the step on show. -->
<script lang="ts">
  import type { Cause } from '$lib/code-check/report.ts';
  import type { SourceText } from '$lib/cpp/syntax.ts';
  import { marksAt, stepPills, type LineMarks, type Pill } from '../../shared/code/line-marks.ts';
  import { getWorkspace } from '../workspace.svelte.ts';
  import type { Findings } from './editor-setup.ts';

  const workspace = getWorkspace();
  const { project, breakpoints } = workspace;
  const { checked, ran, panel } = $derived(workspace);
  const stepping = $derived(panel === 'step' && !workspace.isRunStale ? workspace.stepping : undefined);
  const step = $derived(stepping?.step);
  const file: SourceText = $derived(
    project.files.find(({ name }) => name === workspace.open) ?? project.files[0],
  );
  let cursor = $state(1);

  $effect.pre(() => {
    if (step) workspace.open = step.file;
  });

  const findings: Findings | undefined = $derived.by(() => {
    if (checked && !workspace.isStale && (panel === 'check' || !ran || ran.run)) return checked.result;
    return workspace.isRunStale ? undefined : ran;
  });
  const hasError = (name: string): boolean =>
    findings?.diagnostics.some(
      ({ file, severity, isOurLimit }) => file === name && severity === 'error' && !isOurLimit,
    ) ?? false;

  const forcePills = $derived(
    (stepping?.idleThrows ?? []).map(({ file, line, last }): Pill => {
      const pick = (): void =>
        workspace.force({ file, line, from: step && step.event <= last ? step.event : 0 });
      return { file, line, tone: 'quiet', text: 'Force this throw', pick };
    }),
  );
  /** What the line did is the first sentence. The advice that follows is beside the code. */
  function causeMarks({ file, line, message }: Cause): LineMarks {
    const text = `Likely cause: ${message.split(/(?<=\.) (?=[A-Z`])/)[0].replace(/`(.*?)`/g, '‘$1’')}`;
    return { skipped: false, tone: 'thrown', pill: { file, line, text, tone: 'thrown', isSentence: true } };
  }

  const marksOn = $derived.by(() => {
    if (!stepping || !step) {
      const cause = panel === 'check' && findings?.checks?.length ? findings.causes?.at(0) : undefined;
      return (line: number): LineMarks | undefined =>
        cause?.file === file.name && cause.line === line ? causeMarks(cause) : undefined;
    }
    const { ran: before } = stepping.narration;
    const pills = [
      ...stepPills(step),
      ...(before?.note ? [{ ...before, text: before.note, tone: 'unsure' as const }] : []),
    ];
    const all = stepping.forcedAt === undefined ? [...pills, ...forcePills] : pills;
    const { name } = file;
    return (line: number): ReturnType<typeof marksAt> => marksAt({ file: name, line }, step, all);
  });

  function toggleOnKey(event: KeyboardEvent): void {
    if (event.key !== 'F9') return;
    event.preventDefault();
    breakpoints.toggle({ file: file.name, line: cursor });
  }
</script>

<svelte:window onkeydown={toggleOnKey} />

<section class="column" aria-label="C++ code">
  <div class="tabs">
    <div class="files" role="group" aria-label="Files">
      {#each project.files as { name } (name)}
        <button
          aria-pressed={name === file.name}
          onclick={() => project.change({ open: (workspace.open = name) })}
        >
          {name}
          {#if hasError(name)}<span class="problem" role="img" aria-label="has errors">✗</span>{/if}
        </button>
      {/each}
    </div>
    <button
      class="breakpoint"
      aria-label="Breakpoint on line {cursor}"
      aria-pressed={breakpoints.linesOf(file.name).includes(cursor)}
      aria-keyshortcuts="F9"
      title="Set or clear a breakpoint on line {cursor} (F9). You can also click a line’s number."
      onclick={() => breakpoints.toggle({ file: file.name, line: cursor })}
    >
      <span class="word">Breakpoint</span>
    </button>
  </div>
  {#await import('./Editor.svelte')}
    <p class="aside">Loading the editor…</p>
  {:then { default: Editor }}
    <Editor
      bind:this={workspace.editor}
      bind:cursor
      {file}
      {findings}
      {marksOn}
      {breakpoints}
      textSize={workspace.layout.textSize}
      current={step?.file === file.name ? step : undefined}
      onedit={(name, text) => project.write(name, text)}
    />
  {:catch}
    <p role="alert">The editor could not be loaded. Reload the page and try again.</p>
  {/await}
</section>

<style>
  section {
    flex: 1;
    min-width: 0;
    background: var(--panel);
  }
  .tabs {
    display: flex;
    flex: none;
    align-items: start;
    padding: 0 0.3rem;
    border-bottom: 1px solid var(--rule);
    font-size: 0.9rem;
  }
  .files {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
    max-height: 6.4rem;
    overflow-y: auto;
  }
  button {
    max-width: 100%;
    padding: 0 0.55em;
    overflow: hidden;
    border-width: 0 0 3px;
    border-color: transparent;
    border-radius: 0;
    outline-offset: -3px;
    color: var(--muted);
    text-overflow: ellipsis;
  }
  button[aria-pressed='true'] {
    border-color: var(--ink);
    background: none;
    color: var(--ink);
  }
  button.breakpoint {
    display: flex;
    flex: none;
    gap: 0.3em;
    align-items: center;
    border-color: transparent;
    font-weight: 400;
  }
  .breakpoint::before {
    width: 0.8em;
    height: 0.8em;
    border: 2px solid var(--outline);
    border-radius: 50%;
    content: '';
  }
  .breakpoint[aria-pressed='true']::before {
    border-color: var(--thrown);
    background: var(--thrown);
  }
  @media (max-width: 999px) {
    .tabs {
      font-size: 0.78rem;
    }
    .word {
      display: none;
    }
    button {
      min-width: 1.6rem;
      padding-inline: 0.35em;
    }
  }
</style>
