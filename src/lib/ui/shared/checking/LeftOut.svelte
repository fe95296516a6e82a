<!-- @component Names the part of a mixed drop that belongs on the other page. -->
<script lang="ts">
  import { baseName } from '$lib/base/paths.ts';
  import { shortListOf } from '$lib/base/words.ts';
  import type { NamedFile } from './files.ts';
  import { handOver, type Checker } from './hand-over.ts';

  let { files = $bindable(), belongOn }: { files: readonly NamedFile[]; belongOn: Checker } = $props();
  const isOne = $derived(files.length === 1);
  const names = $derived(files.map(({ name }) => baseName(name)));

  const MOST_NAMED = 3;
</script>

{#if files.length > 0}
  <div class="row" role="status">
    <p>
      {belongOn === 'code' ? 'The source code in ' : ''}{shortListOf(names, MOST_NAMED)}
      {#if belongOn === 'code'}was left out, because most of these files are output.
      {:else}{isOne ? 'was left out, because it is' : 'were left out, because they are'} not source code.{/if}
    </p>
    <button onclick={() => handOver({ to: belongOn, files })}>
      Check {isOne ? 'it' : 'them'} as {belongOn}
    </button>
    <button class="quiet" onclick={() => (files = [])}>Dismiss</button>
  </div>
{/if}

<style>
  div {
    margin-top: var(--above, 0);
    padding: 0.4rem 0.8rem;
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
  p {
    flex: 1 1 16rem;
  }
</style>
