<script lang="ts">
  import { resolve } from '$app/paths';
  import { LESSONS } from '$lib/teaching/lessons/lessons.ts';
  import { onMount } from 'svelte';
  import { lastPlatform } from '../shared/stored.ts';

  /** The titles alone. */
  const { isBrief }: { isBrief?: boolean } = $props();

  let platform = $state('');
  onMount(() => {
    const rng = new URLSearchParams(location.search).get('rng') ?? lastPlatform.load();
    if (rng) platform = `&rng=${encodeURIComponent(rng)}`;
  });
</script>

<ul class={isBrief ? 'bare brief' : 'cards'}>
  {#each LESSONS as { id, title, blurb } (id)}
    <li>
      <a href={resolve(`/lessons/?lesson=${id}${platform}`)}>
        {#if isBrief}{title}{:else}
          <h3 class="now accent">{title}</h3>
          <p>{blurb}</p>{/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  .brief {
    columns: 14rem;
    font-weight: 600;
    line-height: 1.9;
  }
  .cards {
    --card-width: 19rem;
    gap: 0.7rem 1rem;
  }
  .cards a {
    gap: 0.1rem;
    padding-block: 0.6rem;
  }
</style>
