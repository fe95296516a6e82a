<!-- @component One variable and all its parts. As it stands it is a line of text; the debugger's styles make boxes of it. -->
<script lang="ts">
  import type { Variable } from '$lib/engine/value.ts';
  import type { Snippet } from 'svelte';
  import VariableView from './VariableView.svelte';

  /** `extra` follows or wraps each value's text. */
  const { variable, extra }: { variable: Variable; extra?: Snippet<[Variable]> } = $props();
  const { name, kind, text, parts, changed, id } = $derived(variable);
</script>

<span class={['variable', kind, { changed }]} data-id={id}>
  <span class="name">{name}</span>
  <b>
    {#each parts ?? [] as part, index (index)}<VariableView
        variable={part}
        {extra}
      />{/each}{#if extra}{@render extra(variable)}{:else}{text}{/if}
  </b>
</span>
