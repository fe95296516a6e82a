<!-- @component The workspace: the editor, with Run, Step and Check beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import '../shared/checking/check.css';
  import type { TakeFiles } from '../shared/checking/files.ts';
  import { shortcuts, type Shortcut } from '../shared/stepper/keys.ts';
  import KeysDialog from '../shared/stepper/KeysDialog.svelte';
  import { setFullScreen } from '../shared/stepper/player-shortcuts.ts';
  import CodeArea from './editor/CodeArea.svelte';
  import FileActions from './files/FileActions.svelte';
  import FileNotices from './files/FileNotices.svelte';
  import Welcome from './files/Welcome.svelte';
  import CheckPanel from './result/CheckPanel.svelte';
  import Console from './run/Console.svelte';
  import RunStatus from './run/RunStatus.svelte';
  import SetupRow from './run/SetupRow.svelte';
  import Frames from './step/Frames.svelte';
  import RulesDiagram from './step/RulesDiagram.svelte';
  import { stepBy, stepKeys } from './step/step-keys.ts';
  import StepCaption from './step/StepCaption.svelte';
  import StepControls from './step/StepControls.svelte';
  import { getWorkspace, type Panel } from './workspace.svelte.ts';

  interface Props {
    title: string;
    /** It is given the buttons for keys and presenting. */
    header: Snippet<[Snippet]>;
    notices?: Snippet;
    /** Absent where no other files can take the place of these. */
    onfiles?: TakeFiles;
  }
  const { title, header, notices, onfiles }: Props = $props();
  const workspace = getWorkspace();
  const { project, layout } = workspace;
  const { panel, stepping } = $derived(workspace);
  const hasFiles = $derived(project.files.length > 0);
  const step = $derived(
    panel === 'step' && !workspace.isBusy && !workspace.compiler.failure ? stepping?.step : undefined,
  );
  const diagram = $derived(step && stepping?.timeline.run.rules?.diagram);
  const isByRoll = $derived(stepping?.grain === 'roll');
  let isPresenting = $state(false);
  let showsKeys = $state(false);
  let isShiftDown = false;

  const PANELS: Readonly<Record<Panel, string>> = { run: 'Run', step: 'Step', check: 'Check' };

  function present(on: boolean): void {
    isPresenting = on;
    setFullScreen(on);
  }

  const pageKeys: readonly Shortcut[] = [
    ...layout.sizeShortcuts,
    { keys: ['f'], does: 'Present, in full screen', run: () => present(hasFiles && !isPresenting) },
    { keys: ['Escape'], does: 'Stop presenting', run: () => present(false) },
    { keys: ['?'], does: 'List the keys', run: () => (showsKeys = true) },
  ];
  const keys: readonly Shortcut[] = $derived([
    ...(panel === 'step' || isPresenting ? stepKeys(workspace, () => isShiftDown, isPresenting) : []),
    ...(isPresenting
      ? [{ keys: ['F5'], does: 'Go to full screen, without reloading', run: (): void => present(true) }]
      : []),
    ...pageKeys,
  ]);

  /** These keys work even in the editor and the console, which keep all the others. */
  function onKeyAnywhere(event: KeyboardEvent): void {
    isShiftDown = event.shiftKey;
    const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
    const isTyping =
      event.target instanceof HTMLElement && event.target.closest('textarea, [contenteditable]');
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) void workspace.repeat();
    else if (direction && isTyping && (step || isPresenting)) stepBy(workspace, 'grain', direction);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window {@attach shortcuts(() => keys)} onkeydowncapture={onKeyAnywhere} />
<svelte:document onfullscreenchange={() => document.fullscreenElement || (isPresenting = false)} />

{#snippet actions()}
  <div class="line-up actions" role="group" aria-label="What to do with the code">
    {#each Object.entries(PANELS) as [id, label] (id)}
      <button
        class={{ primary: id === panel }}
        aria-current={id === panel}
        onclick={() => workspace[id as Panel]()}
      >
        {label}
      </button>
    {/each}
  </div>
{/snippet}

{#snippet buttons()}
  {#if hasFiles}
    <button class="keys" onclick={() => (showsKeys = true)}>Keys</button>
    <button onclick={() => present(true)}>Present</button>
  {/if}
{/snippet}

<div class={['screen', { presenting: isPresenting, stepping: step }]} style:--zoom={layout.textSize}>
  {#if isPresenting}
    <header class="toolbar presenting">
      {@render actions()}
      <SetupRow />
      <button class="stop" onclick={() => present(false)}>Stop presenting</button>
    </header>
  {:else}
    {@render header(buttons)}
  {/if}
  <main class={['checker', { empty: !hasFiles }]}>
    <h1 class="screen-reader-only">{title}</h1>
    <div class="stack notices">
      <FileNotices isBrief={!!step || isPresenting} />{@render notices?.()}
    </div>
    <div class="column left">
      {#if hasFiles}
        <div class="column code"><CodeArea /></div>
        {#if step}
          <div class="lower">
            <Console {stepping} index={stepping?.index ?? 0} />
            {#if stepping && diagram && !isByRoll}<RulesDiagram {stepping} {diagram} />{/if}
          </div>
        {:else if !isPresenting}
          <div class="files">
            {#if project.store && onfiles}
              <FileActions
                {onfiles}
                store={project.store}
                open={project.files.find(({ name }) => name === workspace.open)?.name ??
                  project.files[0].name}
              />
            {:else}
              <p class="aside">Edits here are not kept, and change no mark.</p>
            {/if}
          </div>
        {/if}
      {:else if onfiles}
        <div class="stack welcome"><Welcome {onfiles} /></div>
      {/if}
    </div>
    <div class="column right">
      {#if hasFiles && !isPresenting}
        <div class="bar">{@render actions()}</div>
        {#if panel !== 'check'}<div class="setup"><SetupRow /></div>{/if}
      {/if}
      {#if panel === 'check' || !hasFiles}
        <div class="stack scrolls"><CheckPanel /></div>
      {:else if stepping && step}
        <div class="caption"><StepCaption {stepping} {step} /></div>
        {#if diagram && isByRoll}<div class="fills diagram"><RulesDiagram {stepping} {diagram} /></div>{/if}
        <div class="fills variables">
          {#key layout.textSize}<Frames {stepping} {step} />{/key}
        </div>
      {:else}
        <div class={['scrolls', { brief: workspace.ran?.run }]}><RunStatus /></div>
        {#if stepping && panel === 'run'}<div class="fills console">
            <Console {stepping} index={Infinity} />
          </div>{/if}
      {/if}
    </div>
    {#if stepping && step}<div class="controls"><StepControls {stepping} /></div>{/if}
  </main>
</div>

{#if showsKeys}
  <KeysDialog
    shortcuts={[
      { keys: ['Ctrl', 'Enter'], does: 'Run, step or check again' },
      { keys: ['F9'], does: 'Set or clear a breakpoint' },
      ...stepKeys(workspace, () => false, isPresenting),
      ...pageKeys,
    ]}
    onclose={() => (showsKeys = false)}
  >
    The highlighted line runs next, and a yellow box has just changed. In the editor, only PageDown and PageUp
    step.
  </KeysDialog>
{/if}

<style>
  .screen {
    --code: 0.92rem;
    --stack: 0.9rem;
    --code-size: calc(var(--code) * var(--zoom));
    --stack-size: calc(var(--stack) * var(--zoom));
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  .screen.presenting {
    --code: max(1rem, min(1.57vw, 2.8vh));
    --stack: max(0.82rem, min(1.3vw, 2.35vh));
  }
  header {
    gap: 0.2rem 1rem;
    padding-block: 0.15rem;
  }
  header .actions button,
  .stop {
    min-height: 1.7rem;
    padding-block: 0;
    font-size: 0.88rem;
  }
  header > :global(section) {
    flex: 1 1 20rem;
  }
  .stop {
    margin-left: auto;
  }
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 53fr) minmax(0, 47fr);
  }
  .notices,
  .controls {
    grid-column: 1 / -1;
  }
  .notices:has(:global(*)) {
    padding: 0.3rem 0.8rem;
    border-bottom: 1px solid var(--rule);
  }
  .left {
    border-right: 1px solid var(--rule);
  }
  .code,
  .fills {
    flex: 1;
  }
  .fills,
  .lower {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
  }
  .diagram {
    flex: 1.6;
  }
  .lower {
    flex: 0 0 max(7rem, 25%);
    border-top: 1px solid var(--rule);
  }
  .files {
    padding: 0.3rem 0.6rem;
    border-top: 1px solid var(--rule);
  }
  .files p {
    font-size: 0.85rem;
  }
  .welcome,
  .scrolls {
    padding: 0.6rem 0.8rem;
    overflow-y: auto;
  }
  .scrolls {
    position: relative;
  }
  .scrolls > :global(*),
  .welcome > :global(*) {
    flex: none;
  }
  .empty :is(.welcome, .scrolls) {
    padding: 1.25rem;
  }
  .brief {
    flex: none;
    max-height: 50%;
  }
  .bar,
  .setup,
  .caption {
    padding: 0.4rem 0.7rem 0;
  }
  .actions button {
    flex: 1;
    font-weight: 700;
  }
  @media (max-width: 999px) {
    .screen {
      --code: 0.82rem;
      --stack: 0.82rem;
    }
    /* The set-up is under Run too, and the variables need the room. */
    .keys,
    .stepping .setup {
      display: none;
    }
  }
  /* On a phone the parts are stacked, with the buttons always in reach. */
  @media (max-width: 699px), (max-height: 449px) {
    .screen {
      display: block;
      height: auto;
    }
    main {
      display: flex;
      flex-direction: column;
    }
    .left,
    .right {
      display: contents;
    }
    .notices,
    .bar,
    .setup,
    .caption {
      order: -1;
    }
    .bar {
      position: sticky;
      z-index: 2;
      top: 0;
      padding-bottom: 0.4rem;
      background: var(--paper);
    }
    .setup {
      padding-block: 0 0.4rem;
    }
    .code,
    .fills {
      flex: none;
      height: max(14rem, 42dvh);
    }
    .diagram {
      height: 12rem;
    }
    .lower,
    .files {
      order: 1;
    }
    .lower {
      flex: none;
      grid-auto-flow: row;
      grid-auto-rows: 11rem;
      grid-template-rows: 11rem;
    }
    .controls {
      position: sticky;
      z-index: 2;
      bottom: 0;
      order: 2;
    }
  }
  /* Upright, a step's code, variables and output all fit the screen. */
  @media (max-width: 699px) and (min-height: 560px) {
    .stepping > :global(header:not(.presenting)),
    .lower > :global(:nth-child(2)) {
      display: none;
    }
    .stepping {
      display: flex;
      flex-direction: column;
      height: 100dvh;
    }
    .stepping main {
      flex: 1;
      min-height: 0;
    }
    .stepping :is(.code, .fills) {
      flex: 1;
      height: auto;
    }
    .caption {
      padding-top: 0;
    }
    .lower {
      grid-template-rows: minmax(0, 1fr);
      height: 5.6rem;
    }
  }
</style>
