<!-- @component The line that is most likely at fault, and any others that could be. -->
<script lang="ts">
  import type { Cause } from '$lib/code-check/report.ts';
  import Prose from '../../shared/Prose.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import PlaceButton from './PlaceButton.svelte';

  const { causes, title }: { causes: readonly Cause[]; title: string } = $props();
  const workspace = getWorkspace();
  const [first, ...others] = $derived(causes);
</script>

{#snippet explained(cause: Cause, heading: string)}
  <p><b>{heading}</b> <PlaceButton place={cause} /></p>
  <p class={{ message: cause === first }}><Prose text={cause.message} /></p>
  {#if cause.run && !workspace.isStale}
    <div class="row">
      <button class={{ primary: cause === first }} onclick={() => workspace.stepCause(cause, title)}>
        Step to line {cause.line}
      </button>
    </div>
  {/if}
{/snippet}

<section class="stack" aria-label="Likely cause">
  {@render explained(first, 'Likely cause:')}
  {#if others.length > 0}
    <details>
      <summary>{others.length === 1 ? 'Another line' : 'Two other lines'} to look at</summary>
      {#each others as cause (cause)}<div class="stack other">{@render explained(cause, 'Also:')}</div>{/each}
    </details>
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem;
    border: 1px solid var(--accent);
    border-radius: 0.5rem;
    background: var(--panel);
  }
  .other {
    gap: 0.3rem;
    margin-top: 0.5rem;
  }
</style>
