<script lang="ts">
  import { resolve } from '$app/paths';
  import { LESSONS } from '$lib/teaching/lessons/lessons.ts';
  import { onMount } from 'svelte';
  import { lastPlatform } from '../shared/stored.ts';

  let platform = $state('');
  onMount(() => {
    const rng = new URLSearchParams(location.search).get('rng') ?? lastPlatform.load();
    if (rng) platform = `&rng=${encodeURIComponent(rng)}`;
  });
</script>

<ul class="cards">
  {#each LESSONS as { id, title, blurb } (id)}
    <li>
      <a href={resolve(`/lessons/?lesson=${id}${platform}`)}>
        <h3 class="now accent">{title}</h3>
        <p>{blurb}</p>
      </a>
    </li>
  {/each}
</ul>

<style>
  ul {
    --card-width: 19rem;
    gap: 0.7rem 1rem;
  }
  ul a {
    gap: 0.1rem;
    padding-block: 0.6rem;
  }
</style>
