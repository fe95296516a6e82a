<script lang="ts">
  const { query, onshare }: { query: string; onshare: () => void } = $props();

  const CONFIRMATION_MS = 2000;
  let copied = $state(false);
  let shared = $state<{ address: string; copied: boolean }>();

  async function share(): Promise<void> {
    onshare();
    const address = new URL(query, location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      copied = true;
      setTimeout(() => (copied = false), CONFIRMATION_MS);
    } catch {
      // There is no clipboard on plain http, or permission was refused.
      copied = false;
    }
    shared = { address, copied };
  }
</script>

<button onclick={share} aria-live="polite">{copied ? 'Link copied' : 'Share link'}</button>
{#if shared}
  {#await import('./share/ShareDialog.svelte') then { default: ShareDialog }}
    <ShareDialog {...shared} onclose={() => (shared = undefined)} />
  {:catch}
    <span role="alert">Sharing did not load. Reconnect and reload.</span>
  {/await}
{/if}
