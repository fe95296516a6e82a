<!-- @component The files of a drop that belong on the other tab, and the way to check them there. -->
<script lang="ts">
  import { shortListOf } from '$lib/base/words.ts';
  import { baseName } from '$lib/code-check/submission/entries.ts';
  import type { Tab } from './CheckTabs.svelte';
  import type { NamedFile } from './files.ts';

  interface Props {
    files: readonly NamedFile[];
    belongOn: Tab;
    ontake: () => void;
    ondismiss: () => void;
  }
  const { files, belongOn, ontake, ondismiss }: Props = $props();

  const MOST_NAMED = 3;
  const names = $derived(files.map(({ name }) => baseName(name)));
  const isOne = $derived(files.length === 1);
</script>

<div class="checker">
  <div class="row" role="status">
    <p>
      {belongOn === 'code' ? 'The source code in ' : ''}{shortListOf(names, MOST_NAMED)}
      {#if belongOn === 'code'}was left out, because most of these files are output.
      {:else}{isOne ? 'was left out, because it is' : 'were left out, because they are'} not source code.{/if}
    </p>
    <button onclick={ontake}>Check {isOne ? 'it' : 'them'} as {belongOn}</button>
    <button class="quiet" onclick={ondismiss}>Dismiss</button>
  </div>
</div>

<style>
  .row {
    margin-top: 1rem;
    padding: 0.4rem 0.8rem;
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
  p {
    flex: 1 1 16rem;
  }
</style>
