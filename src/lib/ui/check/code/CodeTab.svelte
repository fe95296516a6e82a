<script lang="ts">
  import { asset } from '$app/paths';
  import type { Place } from '$lib/cpp/listing.ts';
  import { tick } from 'svelte';
  import type { NamedFile } from '../files.ts';
  import type Editor from './files/Editor.svelte';
  import FileActions from './files/FileActions.svelte';
  import FileNotices from './files/FileNotices.svelte';
  import FileTabs from './files/FileTabs.svelte';
  import Welcome from './files/Welcome.svelte';
  import CodeAnswer from './result/CodeAnswer.svelte';
  import Findings from './result/Findings.svelte';
  import RunBar from './RunBar.svelte';
  import type { Workbench } from './state.svelte.ts';

  interface Props {
    bench: Workbench;
    onfiles: (files: readonly NamedFile[]) => void;
    onoutput: () => void;
  }
  const { bench, onfiles, onoutput }: Props = $props();
  const file = $derived(bench.files.find(({ name }) => name === bench.code.open) ?? bench.files.at(0));
  const loadingEditor = import('./files/Editor.svelte');
  loadingEditor.catch(() => undefined);
  let editor: Editor | undefined = $state();

  async function onplace({ file: open, line = 1 }: Partial<Place>): Promise<void> {
    if (!bench.files.some(({ name }) => name === open)) return;
    bench.change({ open });
    await tick();
    editor?.goToLine(line);
  }

  function checkOnKeys(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || bench.stepping) return;
    event.preventDefault();
    void bench.check();
  }
</script>

<svelte:window onkeydown={checkOnKeys} />

<div class="checker">
  <div class="stack notices"><FileNotices {bench} /></div>
  <div class="stack answer"><CodeAnswer {bench} {onplace} {onoutput} /></div>
  <section class="stack code" aria-label="Your code">
    {#if file}
      <FileTabs {bench} open={file.name} />
      {#await loadingEditor}<p class="aside">
          Loading the editor…
        </p>{:then { default: LoadedEditor }}<LoadedEditor
          bind:this={editor}
          {file}
          examined={bench.examined}
          onedit={(name, text) => bench.write(name, text)}
        />{:catch}<p role="alert">The editor could not be loaded. Reload the page and try again.</p>{/await}
      <RunBar {bench} />
      <FileActions {bench} {onfiles} open={file.name} />
    {:else}
      <Welcome {bench} {onfiles} />
    {/if}
  </section>
  <div class="stack more">
    {#if bench.examined}<Findings {bench} result={bench.examined.result} {onplace} />{/if}
    <p class="aside small">
      The compiler is LLVM’s Clang (<a href={asset('/llvm-licence.txt')} target="_blank" rel="external">
        licence
      </a>). It runs in this page, and your files are kept only until you close this tab.
    </p>
  </div>
</div>

<style>
  .checker {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    column-gap: 1.25rem;
    align-items: start;
    margin-top: 1rem;
  }
  .checker > :not(:empty) {
    margin-bottom: 0.65rem;
  }
  .checker > .notices:not(:has(:global(*))) {
    margin: 0;
  }
  .small {
    font-size: 0.9rem;
  }
  @media (min-width: 760px) {
    .checker {
      grid-template: 'notices notices' auto 'code answer' auto 'code more' 1fr / minmax(0, 1fr) minmax(
          0,
          1fr
        );
    }
    .notices {
      grid-area: notices;
    }
    .answer {
      grid-area: answer;
    }
    .more {
      grid-area: more;
    }
    .code {
      position: sticky;
      top: 0.5rem;
      grid-area: code;
    }
  }
</style>
