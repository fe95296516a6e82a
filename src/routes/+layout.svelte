<script lang="ts">
  import '@fontsource-variable/atkinson-hyperlegible-mono/index.css';
  import '@fontsource-variable/atkinson-hyperlegible-next/index.css';
  import '$lib/ui/shared/theme.css';
  import { dev } from '$app/environment';
  import { dropStraySecondClicks } from '$lib/ui/shared/double-clicks.ts';
  import { saveForOffline } from '$lib/ui/shared/offline.ts';
  import { guardSavedEdits } from '$lib/ui/shared/stored.ts';
  import { onMount } from 'svelte';
  import type { LayoutProps } from './$types';

  const { children }: LayoutProps = $props();

  onMount(guardSavedEdits);
  if (!dev) onMount(saveForOffline);
</script>

<svelte:window {@attach dropStraySecondClicks} />

{@render children()}
