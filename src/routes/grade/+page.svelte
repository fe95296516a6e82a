<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import HandIn from '$lib/ui/code/HandIn.svelte';
  import GradePage from '$lib/ui/grade/GradePage.svelte';
  import { openClassroom, type Classroom } from '$lib/ui/grade/classroom.svelte.ts';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';

  // The page is prerendered, and the class is only in the browser.
  let opening: Promise<Classroom> | undefined;
  let classroom: Classroom | undefined = $state.raw();
  let hasFailed = $state(false);
  afterNavigate(() => {
    (opening ??= openClassroom()).then(
      (opened) => (classroom = opened),
      () => (hasFailed = true),
    );
  });
</script>

<svelte:head>
  <title>Mark a class · DiceStep</title>
  <meta
    name="description"
    content="Test and mark a whole class's C or C++ in the browser, and hand the feedback back."
  />
</svelte:head>

{#if classroom}
  <GradePage {classroom}>
    {#snippet workspace(view)}<HandIn {view} />{/snippet}
  </GradePage>
{:else}
  <SiteHeader />
  <main class="page">
    <h1>Mark a class</h1>
    {#if hasFailed}
      <p role="alert">The page did not load. Check the connection and reload it.</p>
    {:else}
      <p class="loading">Loading…</p>
    {/if}
    <noscript><p>This page needs JavaScript. Turn it on and reload it.</p></noscript>
  </main>
{/if}
