<script lang="ts">
  import { resolve } from '$app/paths';
  import { CATALOGUE, GAME_IDS, loadGame } from '$lib/catalogue.ts';
  import { onMount, type Snippet } from 'svelte';

  const { lessons }: { lessons: Snippet } = $props();
  let isMounted = $state(false);
  onMount(() => (isMounted = true));
</script>

<main class="page">
  <h1>Step through a C++ dice game, one roll at a time.</h1>
  <div class="hero">
    <section class="card column way" aria-labelledby="student">
      <h2 id="student">I’m a student</h2>
      <p class="aside">
        Test your own program against the rules, and find the line at fault. It stays on your computer, and
        you need not look at our solution.
      </p>
      <div class="row">
        <a class="button primary" href={resolve('/code/')}>Test my code</a>
        <a class="button" href={resolve('/check/')}>Check what it printed</a>
      </div>
    </section>
    <section class="card column way" aria-labelledby="teacher">
      <h2 id="teacher">I’m a teacher</h2>
      <p class="aside">
        Show the diagram, the C++ and its exceptions with a clicker. A seed rolls the same dice as your
        students’ compilers.
      </p>
      <div class="row">
        <a class="button primary" href={resolve('/lessons/')}>Start a lesson</a>
        {#each GAME_IDS as game (game)}
          <a
            class="button"
            href={resolve(`/${game}/`)}
            title={CATALOGUE[game].blurb}
            aria-label="Open {CATALOGUE[game].title}"
          >
            {CATALOGUE[game].name}
          </a>
        {/each}
        <a class="button" href={resolve('/grade/')}>Mark a class</a>
      </div>
    </section>
    <section class="card column game" aria-label="A game to try">
      {#if isMounted}
        {#await Promise.all( [import('./LiveGame.svelte'), loadGame('dra')] ) then [{ default: LiveGame }, game]}
          <LiveGame {game} rule="seven-wins" />
        {:catch}
          <p role="alert">The game did not load. Check the connection and reload the page.</p>
        {/await}
      {/if}
      <noscript><p>The game needs JavaScript. Turn it on and reload this page.</p></noscript>
    </section>
  </div>
  <h2 class="lessons">For teachers: five-minute lessons, for the clicker alone</h2>
  {@render lessons()}
</main>

<style>
  h1 {
    margin-bottom: 1rem;
    font-size: clamp(1.45rem, 3.6vw, 2.2rem);
  }
  .hero {
    display: grid;
    gap: 0.9rem;
  }
  section {
    gap: 0.5rem;
    padding: 1rem min(1.1rem, 3vw);
  }
  .way {
    justify-content: space-between;
  }
  .button {
    min-height: 2.5rem;
    padding-inline: 0.5rem;
  }
  .game {
    height: clamp(20rem, 80vw, 27rem);
  }
  .lessons {
    margin: 1.2rem 0 0.5rem;
    font-size: 1.1rem;
  }
  @media (min-width: 760px) {
    .hero {
      grid-template-columns: minmax(0, 3fr) minmax(21.5rem, 2fr);
    }
    .game {
      grid-area: 1 / 1 / 3;
      height: auto;
      min-height: min(27rem, 45vw);
    }
  }
</style>
