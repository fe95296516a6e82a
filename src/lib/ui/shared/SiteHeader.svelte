<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { CATALOGUE, GAME_IDS } from '$lib/catalogue.ts';
  import type { Snippet } from 'svelte';
  import DieFace from './DieFace.svelte';

  const { children }: { children?: Snippet } = $props();
  const pages = [
    ...GAME_IDS.map((id) => ({ path: id, name: CATALOGUE[id].name })),
    { path: 'odds', name: 'Odds' },
    { path: 'check', name: 'Check my program' },
    { path: 'code', name: 'My code' },
    { path: 'grade', name: 'Mark a class' },
  ];
</script>

<header class="toolbar">
  <a class="line-up brand" href={resolve('/')}>
    <span aria-hidden="true"><DieFace face={5} /></span>DiceStep
  </a>
  <nav aria-label="Pages">
    {#each pages as { path, name } (path)}
      <a
        href="{resolve('/')}{path}/"
        aria-current={page.url.pathname.endsWith(`/${path}/`) ? 'page' : undefined}
      >
        {name}
      </a>
    {/each}
  </nav>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</header>

<style>
  header {
    gap: 0.25rem 1rem;
    min-height: 2.85rem;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  .brand {
    gap: 0.45rem;
    font-size: 1.2rem;
    font-weight: 800;
  }
  .brand span {
    width: 1.6rem;
  }
  nav,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15rem;
  }
  nav a {
    padding: 0.35rem 0.65rem;
    border-radius: 0.5rem;
  }
  nav a:hover {
    background: var(--now-wash);
  }
  nav a[aria-current] {
    background: var(--ink);
    color: var(--panel);
    font-weight: 700;
  }
  .actions {
    gap: 0.4rem;
    margin-left: auto;
  }
  /* The home page leads there too. */
  @media (max-width: 1149px) {
    nav a:last-child:not([aria-current]) {
      display: none;
    }
  }
  @media (max-width: 899px) {
    header {
      column-gap: 0.5rem;
      padding-inline: 0.6rem;
    }
    nav {
      gap: 0;
      font-size: 0.85rem;
    }
    nav a {
      padding-inline: 0.3rem;
    }
    .actions {
      font-size: 0.88rem;
    }
  }
  @media (max-width: 699px) {
    nav {
      order: 1;
      gap: 0;
      font-size: min(1rem, 3.55vw);
    }
    nav a {
      padding-inline: 0.4em;
    }
    nav a:last-child {
      display: none;
    }
  }
</style>
