<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import GamePage from '$lib/ui/game/GamePage.svelte';
  import { Session } from '$lib/ui/game/session.svelte.ts';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';
  import { stepperSnapshot } from '$lib/ui/shared/stepper/snapshot.svelte.ts';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  let session: Session | undefined = $state.raw();
  export const snapshot = stepperSnapshot(() => session);

  // The page is prerendered, so its query can be read only in the browser.
  afterNavigate(() => (session = new Session(data.game, new Map(new URLSearchParams(location.search)))));
</script>

<svelte:head><title>{data.game.title} · DiceStep</title></svelte:head>

{#if session}
  {#key session}<GamePage {session} />{/key}
{:else}
  <SiteHeader />
  <main class="page">
    <h1>{data.game.title}</h1>
    <p class="loading">Loading…</p>
    <noscript><p>The stepper needs JavaScript. Turn it on and reload this page.</p></noscript>
  </main>
{/if}
