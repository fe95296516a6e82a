<script lang="ts">
  import Odds from '$lib/ui/odds/Odds.svelte';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<svelte:head>
  <title>Odds · DiceStep</title>
  <meta
    name="description"
    content="The exact chances in DrA's game, craps and Chicago, beside a seeded simulation."
  />
</svelte:head>

<SiteHeader />
<main class="page">
  <h1>Odds</h1>
  <noscript><p>The simulation needs JavaScript. The exact figures are below.</p></noscript>
  <Odds odds={data.odds} />
</main>
