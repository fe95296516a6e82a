<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import type { Problem } from '$lib/base/input-error.ts';
  import { loadGame, loadSeedQuery } from '$lib/catalogue.ts';
  import { readLessonLink } from '$lib/teaching/lessons/link.ts';
  import { LessonPlayer } from '$lib/ui/lessons/lesson-player.svelte.ts';
  import LessonList from '$lib/ui/lessons/LessonList.svelte';
  import LessonPage from '$lib/ui/lessons/LessonPage.svelte';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';
  import { Layout } from '$lib/ui/shared/stepper/layout.svelte.ts';
  import { stepperSnapshot } from '$lib/ui/shared/stepper/snapshot.svelte.ts';

  let open: { player: LessonPlayer; layout: Layout; predict: boolean } | undefined = $state.raw();
  let problems: readonly Problem[] = $state.raw([]);
  export const snapshot = stepperSnapshot(() => open);

  afterNavigate(async () => {
    const { view, problems: found } = readLessonLink(new Map(new URLSearchParams(location.search)));
    problems = found;
    if (!view) return void (open = undefined);
    const [game, seedQuery] = await Promise.all([
      loadGame(view.lesson.game),
      loadSeedQuery(view.lesson.game),
    ]);
    open = {
      player: new LessonPlayer(game, seedQuery, view),
      layout: new Layout(view.pin),
      predict: view.predict,
    };
  });
</script>

<svelte:head><title>{open?.player.lesson.title ?? 'Lessons'} · DiceStep</title></svelte:head>

{#if open}
  {#key open}<LessonPage {...open} {problems} />{/key}
{:else}
  <SiteHeader />
  <main class="page">
    <h1>Lessons</h1>
    {#each problems as { field, message } (field)}<p class="problem" role="alert">{message}</p>{/each}
    <h2 class="aside">Five minutes each, driven by the clicker alone</h2>
    <LessonList />
  </main>
{/if}

<style>
  h2 {
    margin: 0.3rem 0 1.2rem;
    font-size: 1.2rem;
    font-weight: 400;
  }
  p {
    font-weight: 600;
  }
</style>
