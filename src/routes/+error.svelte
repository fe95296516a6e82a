<script lang="ts">
  import { page } from '$app/state';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';
</script>

<svelte:head><title>Problem · DiceStep</title></svelte:head>

<SiteHeader />
<main class="page">
  <h1>{page.status === 404 ? 'There is no such page' : 'This page could not be loaded'}</h1>
  <p>Reload it, or pick another page above.</p>
</main>
