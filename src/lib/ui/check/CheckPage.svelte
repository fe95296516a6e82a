<!-- @component The two checkers. Their work is kept here, so that changing tab loses none of it. -->
<script lang="ts">
  import { isZip } from '$lib/code-check/submission/entries.ts';
  import { onMount } from 'svelte';
  import type { Workbench } from './code/state.svelte.ts';
  import SiteHeader from '../shared/SiteHeader.svelte';
  import { stored } from '../shared/stored.ts';
  import './check.css';
  import CheckTabs, { type Tab } from './CheckTabs.svelte';
  import { Desk } from './output/state.svelte.ts';
  import FileDrop from './FileDrop.svelte';
  import type { NamedFile } from './files.ts';
  import { sortFiles } from './sort-files.ts';
  import LeftOut from './LeftOut.svelte';
  import OutputChecker from './output/OutputTab.svelte';

  const savedTab = stored('check-tab', 1, (value): value is Tab => value === 'output' || value === 'code');
  const desk = new Desk();
  let tab: Tab = $state('output');
  let code: typeof import('./code/code-tab.ts') | undefined = $state.raw();
  let bench: Workbench | undefined = $state.raw();
  let unloadable = $state(false);
  let leftOut: { files: readonly NamedFile[]; belongOn: Tab } | undefined = $state.raw();

  onMount(() => {
    const stopDesk = desk.start();
    if (savedTab.load() === 'code') void show('code');
    return (): void => {
      stopDesk();
      bench?.stop();
    };
  });

  async function show(chosen: Tab): Promise<void> {
    tab = chosen;
    savedTab.save(chosen);
    if (chosen !== 'code') return;
    code ??= await import('./code/code-tab.ts').catch(() => undefined);
    unloadable = !code;
    if (code) bench ??= new code.Workbench();
  }

  async function takeOn(chosen: Tab, files: readonly NamedFile[]): Promise<void> {
    leftOut = undefined;
    await show(chosen);
    if (chosen === 'code') return bench?.takeFiles(files);
    await bench?.stopStepping();
    await desk.take(files);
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
    await bench?.takeText(text);
  }
</script>

<FileDrop onfiles={take} />
<div hidden={!!bench?.stepping}>
  <SiteHeader />
  <main class="page">
    <div class="top">
      <h1>Check my program</h1>
      <CheckTabs {tab} onchoose={show} />
    </div>
    <noscript><p>The checker needs JavaScript. Turn it on and reload this page.</p></noscript>
    {#if leftOut}
      {const { files, belongOn } = $derived(leftOut)}
      <LeftOut
        {files}
        {belongOn}
        ontake={() => takeOn(belongOn, files)}
        ondismiss={() => (leftOut = undefined)}
      />
    {/if}
    <div id="check-panel" role="tabpanel" aria-labelledby="{tab}-tab">
      {#if tab === 'output'}
        <OutputChecker {desk} onfiles={take} onsource={takeSource} />
      {:else if code && bench}
        <code.CodeChecker {bench} onfiles={take} onoutput={() => show('output')} />
      {:else if unloadable}
        <p role="alert">The code checker could not be loaded. Check your connection and reload this page.</p>
      {:else}
        <p>Loading…</p>
      {/if}
    </div>
  </main>
</div>
{#if code && bench?.stepping}<code.StudentStepper
    {...bench.stepping}
    onclose={() => bench?.stopStepping()}
  />{/if}

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.5rem;
    align-items: center;
  }
</style>
