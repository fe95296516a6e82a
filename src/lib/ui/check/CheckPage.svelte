<!-- @component The two checkers. Their work is kept here, so that changing tab loses none of it. -->
<script lang="ts">
  import { baseName } from '$lib/base/paths.ts';
  import { shortListOf } from '$lib/base/words.ts';
  import { isZip } from '$lib/code-check/submission/entries.ts';
  import type { OutputCheckers } from '$lib/output-check/checker.ts';
  import { onMount, untrack } from 'svelte';
  import SiteHeader from '../shared/SiteHeader.svelte';
  import { stored } from '../shared/stored.ts';
  import './check.css';
  import type { CodeCheck } from './code/state.svelte.ts';
  import FileDrop from './FileDrop.svelte';
  import type { NamedFile } from './files.ts';
  import OutputTab from './output/OutputTab.svelte';
  import { OutputCheck } from './output/state.svelte.ts';
  import { sortFiles } from './sort-files.ts';

  const { checkers }: { checkers: OutputCheckers } = $props();
  const TABS = { output: 'My output', code: 'My code' };
  type Tab = keyof typeof TABS;
  const savedTab = stored('check-tab', 1, (value): value is Tab => value === 'output' || value === 'code');
  const outputCheck = new OutputCheck(untrack(() => checkers));
  let tab: Tab = $state('output');
  let code: typeof import('./code/code-tab.ts') | undefined = $state.raw();
  let codeCheck: CodeCheck | undefined = $state.raw();
  let unloadable = $state(false);
  let leftOut: { files: readonly NamedFile[]; belongOn: Tab } | undefined = $state.raw();

  onMount(() => {
    const stopOutputCheck = outputCheck.start();
    if (savedTab.load() === 'code') void show('code');
    return (): void => {
      stopOutputCheck();
      codeCheck?.compiler.stop();
    };
  });

  async function show(chosen: Tab): Promise<void> {
    tab = chosen;
    savedTab.save(chosen);
    if (chosen !== 'code') return;
    code ??= await import('./code/code-tab.ts').catch(() => undefined);
    unloadable = !code;
    if (code) codeCheck ??= new code.CodeCheck();
  }

  async function takeOn(chosen: Tab, files: readonly NamedFile[]): Promise<void> {
    leftOut = undefined;
    await show(chosen);
    if (chosen === 'code') return codeCheck?.takeFiles(files);
    await codeCheck?.stopStepping();
    await outputCheck.take(files);
  }

  /** Goes to the tab that most of the files belong on. If none is known by its name, this tab explains why not. */
  async function take(files: readonly NamedFile[]): Promise<void> {
    const { code, outputs, sources } = await sortFiles(files);
    if (sources === 0 && outputs.length === 0) return takeOn(tab, files);
    // A program with a few sample runs beside it is still a program.
    if (sources >= outputs.length || (sources > 0 && tab === 'code')) {
      await takeOn('code', code);
      if (outputs.length > 0) leftOut = { files: outputs, belongOn: 'output' };
      return;
    }
    // In a class, a file that is no text still gets its row.
    const others = files.filter(
      (file) => !code.includes(file) && !outputs.includes(file) && !isZip(file.name),
    );
    await takeOn('output', [...outputs, ...others]);
    if (sources > 0) leftOut = { files: code, belongOn: 'code' };
  }

  async function takeSource(text: string): Promise<void> {
    await show('code');
    await codeCheck?.takeText(text);
  }

  function moveTab({ key }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
    void show(tab === 'code' ? 'output' : 'code');
    document.getElementById(`${tab}-tab`)?.focus();
  }

  const MOST_NAMED = 3;
</script>

<FileDrop onfiles={take} />
<div hidden={!!codeCheck?.stepping}>
  <SiteHeader />
  <main class="page">
    <div class="row top">
      <h1>Check my program</h1>
      <div role="tablist" aria-label="Kind of check">
        {#each Object.entries(TABS) as [id, label] (id)}
          <button
            role="tab"
            id="{id}-tab"
            aria-selected={id === tab}
            aria-controls="check-panel"
            tabindex={id === tab ? 0 : -1}
            onclick={() => show(id as Tab)}
            onkeydown={moveTab}
          >
            {label}
          </button>
        {/each}
      </div>
    </div>
    <noscript><p>The checker needs JavaScript. Turn it on and reload this page.</p></noscript>
    {#if leftOut}
      {const { files, belongOn } = $derived(leftOut)}
      {const isOne = $derived(files.length === 1)}
      {const names = $derived(files.map(({ name }) => baseName(name)))}
      <div class="checker">
        <div class="row left-out" role="status">
          <p>
            {belongOn === 'code' ? 'The source code in ' : ''}{shortListOf(names, MOST_NAMED)}
            {#if belongOn === 'code'}was left out, because most of these files are output.
            {:else}{isOne ? 'was left out, because it is' : 'were left out, because they are'} not source code.{/if}
          </p>
          <button onclick={() => takeOn(belongOn, files)}>Check {isOne ? 'it' : 'them'} as {belongOn}</button>
          <button class="quiet" onclick={() => (leftOut = undefined)}>Dismiss</button>
        </div>
      </div>
    {/if}
    <div id="check-panel" role="tabpanel" aria-labelledby="{tab}-tab">
      {#if tab === 'output'}
        <OutputTab check={outputCheck} onfiles={take} onsource={takeSource} />
      {:else if code && codeCheck}
        <code.CodeTab {codeCheck} onfiles={take} onoutput={() => show('output')} />
      {:else if unloadable}
        <p role="alert">The code checker could not be loaded. Check your connection and reload this page.</p>
      {:else}
        <p>Loading…</p>
      {/if}
    </div>
  </main>
</div>
{#if code && codeCheck?.stepping}
  <code.StudentStepper {...codeCheck.stepping} onclose={() => codeCheck?.stopStepping()} />
{/if}

<style>
  [role='tablist'] {
    display: flex;
    gap: 0.2rem;
    padding: 0.2rem;
    border: 1px solid var(--outline);
    border-radius: 0.7rem;
    background: var(--panel);
  }
  [role='tab'] {
    padding-inline: 1rem;
    border-color: transparent;
  }
  .top {
    gap: 0.6rem 1.5rem;
  }
  .left-out {
    margin-top: 1rem;
    padding: 0.4rem 0.8rem;
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
  .left-out p {
    flex: 1 1 16rem;
  }
</style>
