<script lang="ts">
  import { COMPILER_BYTES, megabytes } from './compiler-files.ts';
  import type { Compiler, Phase } from './compiler.svelte.ts';

  const { compiler, phase }: { compiler: Compiler; phase: Phase } = $props();
  const DOING: Readonly<Record<Phase, string>> = {
    downloading: 'Downloading the compiler…',
    starting: 'Starting the compiler…',
    building: 'Building your program…',
    testing: 'Testing every rule…',
    running: 'Running your program…',
  };
</script>

<div class="stack">
  <h2>{DOING[phase]}</h2>
  {#if phase === 'downloading'}
    <progress aria-label="Download" max={COMPILER_BYTES} value={compiler.downloadedBytes}></progress>
    <p class="aside" aria-live="off">{megabytes(compiler.downloadedBytes)} of {megabytes(COMPILER_BYTES)}</p>
  {:else}
    <progress aria-label="Working"></progress>
    {#if !compiler.isWarm}<p class="aside">The first build is slow. Later ones are quick.</p>{/if}
  {/if}
  <div class="row"><button onclick={() => compiler.stop()}>Cancel</button></div>
</div>

<style>
  progress {
    width: 100%;
  }
</style>
