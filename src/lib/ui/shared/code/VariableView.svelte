<!-- @component One variable and all its parts, which boxes.css draws. -->
<script lang="ts">
  import type { Variable } from '$lib/engine/value.ts';
  import type { Snippet } from 'svelte';
  import VariableView from './VariableView.svelte';

  /** `extra` follows each value's parts, and takes the place of its text. */
  const props: { variable: Variable; extra?: Snippet<[Variable]> } = $props();
  const { variable, extra } = $derived(props);
  const { name, kind, type, text, parts, changed, isDestroyed, id, target } = $derived(variable);
</script>

<span class={['variable', kind, { changed, destroyed: isDestroyed }]} data-id={id}>
  <span class="name">{name}</span>
  <b data-type={kind === 'object' ? type?.match(/^(?:const )?(\w+)$/)?.[1] : undefined}>
    {#each parts ?? [] as part, index (index)}<VariableView variable={part} {extra} />{/each}
    {#if extra}{@render extra(variable)}
    {:else if kind === 'link'}
      <span class="value">
        <span class="dot" data-target={target} role="img" aria-label="refers to"></span>{text}
      </span>
    {:else if !parts}<span class="value">{text}</span>
    {:else if parts.length === 0}<i class="aside">empty</i>{/if}
  </b>
  {#if isDestroyed}<em class="thrown accent">destroyed</em>{/if}
</span>
