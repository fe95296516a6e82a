<!-- @component A line of C++. It is indented by half, and wraps under its own start, so that large type loses none of it. -->
<script lang="ts">
  import { lineText, type Token } from '$lib/cpp/listing.ts';

  const { tokens }: { tokens: readonly Token[] } = $props();
  const indent = $derived(lineText({ tokens }).search(/\S|$/));
</script>

<code style:--indent={indent}>
  {#each tokens as [text, kind], index (index)}<span class={kind}>{text}</span>{/each}
</code>

<style>
  code {
    padding-left: calc(var(--indent) * 0.5ch + 2ch);
    text-indent: calc(var(--indent) * -1ch - 2ch);
    white-space: break-spaces;
    overflow-wrap: anywhere;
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
