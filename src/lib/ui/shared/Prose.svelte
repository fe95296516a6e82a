<!-- @component A sentence whose code is between backticks. -->
<script lang="ts">
  const { text = '' }: { text?: string } = $props();
  const parts = $derived(text.split(/`([^`]+)`/));
</script>

{#each parts as part, index (index)}{#if index % 2 === 1}<code>{part}</code>{:else}{part}{/if}{/each}

<style>
  code {
    padding: 0 0.2em;
    border-radius: 0.25em;
    background: color-mix(in srgb, var(--ink) 8%, transparent);
    font-size: 0.92em;
    overflow-wrap: anywhere;
  }
</style>
