<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import CodePage from '$lib/ui/code/CodePage.svelte';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';

  // The page is prerendered, and the student's code is only in the browser.
  let isInBrowser = $state(false);
  afterNavigate(() => (isInBrowser = true));
</script>

<svelte:head>
  <title>My code · DiceStep</title>
  <meta
    name="description"
    content="Edit, run, step through and check any C or C++ program, in the browser."
  />
</svelte:head>

{#if isInBrowser}
  <CodePage />
{:else}
  <SiteHeader />
  <main class="page">
    <h1>My code</h1>
    <p class="loading">Loading…</p>
    <noscript><p>This page needs JavaScript. Turn it on and reload it.</p></noscript>
  </main>
{/if}
