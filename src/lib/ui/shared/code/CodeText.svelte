<script lang="ts">
  import type { Token } from '$lib/cpp/listing.ts';

  const { tokens }: { tokens: readonly Token[] } = $props();
</script>

<code>
  {#each tokens as [text, kind], index (index)}<span class={kind}>{text}</span>{/each}
</code>

<style>
  code {
    white-space: pre;
    tab-size: 4;
  }
  .keyword,
  .type,
  .directive {
    color: var(--keyword);
    font-weight: 700;
  }
  .string {
    color: var(--string);
  }
  .number {
    color: var(--number);
  }
  .comment {
    color: var(--muted);
  }
</style>
