<script lang="ts">
  import { resolve } from '$app/paths';
  import { CATALOGUE, GAME_IDS } from '$lib/catalogue.ts';
  import LessonList from '$lib/ui/lessons/LessonList.svelte';
  import DieFace from '$lib/ui/shared/DieFace.svelte';
  import SiteHeader from '$lib/ui/shared/SiteHeader.svelte';
</script>

<svelte:head>
  <title>DiceStep</title>
  <meta name="description" content="Step through first-year C and C++ dice games one roll at a time." />
</svelte:head>

<SiteHeader />
<main class="page">
  <div class="row hero">
    <div class="dice" aria-hidden="true"><DieFace face={3} /><DieFace face={4} /></div>
    <div>
      <h1>Step through a C++ dice game, one roll at a time.</h1>
      <p class="aside">
        The state diagram, the code and its exceptions, with the very dice that your compiler rolls.
      </p>
    </div>
  </div>

  <ul class="cards">
    {#each GAME_IDS as game (game)}
      <li>
        <a href={resolve(`/${game}/`)}>
          <h2>{CATALOGUE[game].title}</h2>
          <p>{CATALOGUE[game].blurb}</p>
          <span>Start a game →</span>
        </a>
      </li>
    {/each}
    <li>
      <a href={resolve('/check/')}>
        <h2>Check my program</h2>
        <p>Paste its output. See whether it follows the rules, where it breaks and why.</p>
        <span>Check it →</span>
      </a>
    </li>
    <li>
      <a href={resolve('/code/')}>
        <h2>My code</h2>
        <p>Edit and run your own C++, watch its variables line by line, and test every rule.</p>
        <span>Open the editor →</span>
      </a>
    </li>
  </ul>

  <h2 class="lessons">Five-minute lessons, for the clicker alone</h2>
  <LessonList />
</main>

<style>
  .hero {
    gap: 1rem 2rem;
    margin: 0.2rem 0 1.3rem;
  }
  .hero > :last-child {
    flex: 1 1 24rem;
  }
  .dice {
    display: grid;
    grid-template-columns: 5.5rem 5.5rem;
    gap: 0.6rem;
  }
  .cards {
    --card-width: 12.5rem;
  }
  .lessons {
    margin: 1.3rem 0 0.6rem;
  }
  .hero p {
    font-size: 1.2rem;
    margin: 0.4rem 0 0;
  }
</style>
