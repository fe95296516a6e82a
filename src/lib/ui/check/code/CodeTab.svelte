<script lang="ts">
  import { asset } from '$app/paths';
  import { untrack } from 'svelte';
  import type { TakeFiles } from '../files.ts';
  import GameSelect from '../GameSelect.svelte';
  import FileActions from './files/FileActions.svelte';
  import FileNotices from './files/FileNotices.svelte';
  import Welcome from './files/Welcome.svelte';
  import CodeAnswer from './result/CodeAnswer.svelte';
  import Findings from './result/Findings.svelte';
  import { setCodeCheck, type CodeCheck } from './state.svelte.ts';

  type Props = { codeCheck: CodeCheck; onfiles: TakeFiles; onoutput: () => void };
  const { codeCheck, onfiles, onoutput }: Props = $props();
  setCodeCheck(untrack(() => codeCheck));
  const file = $derived(
    codeCheck.files.find(({ name }) => name === codeCheck.code.open) ?? codeCheck.files.at(0),
  );
  const { checked } = $derived(codeCheck);
  const hasError = (name: string): boolean =>
    checked?.result.diagnostics.some(
      ({ file, severity, isOurLimit }) => file === name && severity === 'error' && !isOurLimit,
    ) ?? false;
  const loadingEditor = import('./files/Editor.svelte');
  loadingEditor.catch(() => undefined);
  function checkOnKeys(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || codeCheck.stepping) return;
    event.preventDefault();
    void codeCheck.check();
  }
</script>

<svelte:window onkeydown={checkOnKeys} />

<div class="checker parts">
  <div class="stack notices"><FileNotices /></div>
  <div class="stack answer"><CodeAnswer {onoutput} /></div>
  <section class="stack code" aria-label="Your code">
    {#if file}
      <div class="row files" role="group" aria-label="Files">
        {#each codeCheck.files as { name } (name)}
          <button aria-pressed={name === file.name} onclick={() => codeCheck.change({ open: name })}>
            {name}
            {#if hasError(name)}<span role="img" aria-label="has errors">✗</span>{/if}
          </button>
        {/each}
      </div>
      {#await loadingEditor}
        <p class="aside">Loading the editor…</p>
      {:then { default: LoadedEditor }}
        <LoadedEditor
          bind:this={codeCheck.editor}
          {file}
          {checked}
          onedit={(name, text) => codeCheck.write(name, text)}
        />
      {:catch}
        <p role="alert">The editor could not be loaded. Reload the page and try again.</p>
      {/await}
      <div class="row">
        {#if checked && codeCheck.compiler.isHere}
          <button
            class={{ primary: codeCheck.isStale }}
            aria-keyshortcuts="Control+Enter"
            onclick={() => codeCheck.check()}
          >
            Check again
          </button>
          <span class="aside keys">Ctrl+Enter</span>
        {/if}
        <GameSelect
          game={codeCheck.code.game}
          found={checked?.game ? undefined : checked?.result.game}
          onpick={(game) => codeCheck.chooseGame(game)}
        />
      </div>
      <FileActions {onfiles} open={file.name} />
    {:else}
      <Welcome {onfiles} />
    {/if}
  </section>
  <div class="stack more">
    {#if checked}<Findings result={checked.result} />{/if}
    <p class="aside small">
      The compiler is LLVM’s Clang (<a href={asset('/llvm-licence.txt')} target="_blank" rel="external">
        licence
      </a>). It runs in this page, and your files are kept only until you close this tab.
    </p>
  </div>
</div>

<style>
  .parts {
    column-gap: 1.25rem;
  }
  .parts > :not(:empty) {
    margin-bottom: 0.65rem;
  }
  .parts > .notices:not(:has(:global(*))) {
    margin: 0;
  }
  .code > .row > :global(.field) {
    margin-left: auto;
  }
  @media (hover: none), (max-width: 899px) {
    .keys {
      display: none;
    }
  }
  .files {
    gap: 0.25rem;
    max-height: 7rem;
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
  }
  .files button {
    max-width: 100%;
    padding-inline: 0.5rem;
    overflow: hidden;
    font-size: 0.92rem;
    text-overflow: ellipsis;
  }
  [aria-pressed='false'] span {
    color: var(--thrown);
  }
  .small {
    font-size: 0.9rem;
  }
  @media (min-width: 760px) {
    .parts {
      grid-template-areas: 'notices notices' 'code answer' 'code more';
      grid-template-rows: auto auto 1fr;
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
