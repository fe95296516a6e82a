<script lang="ts" module>
  export type TeachDialog = 'story' | 'trace' | 'keys';
</script>

<script lang="ts">
  import { resolve } from '$app/paths';
  import { SUBJECTS } from '$lib/teaching/game-link.ts';
  import type { Session } from './session.svelte.ts';

  const { session, onopen }: { session: Session; onopen: (dialog: TeachDialog) => void } = $props();
  const id = $props.id();
  let opener: HTMLElement;
  let menu: HTMLElement;
  let corner = $state({ top: 0, right: 0 });

  function place(): void {
    const { bottom, right } = opener.getBoundingClientRect();
    corner = { top: bottom + scrollY + 4, right: document.documentElement.clientWidth - right };
  }

  function pick(action: () => void): void {
    menu.hidePopover();
    action();
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!move || !menu.matches(':popover-open')) return;
    event.preventDefault();
    const items = [...menu.querySelectorAll<HTMLElement>('button, a')];
    const at = items.findIndex((item) => item === document.activeElement);
    items.at(at < 0 && move < 0 ? -1 : (at + move) % items.length)?.focus();
  }
</script>

{#snippet toggle(mode: 'predict' | 'chance' | 'rand', label: string)}
  <button
    aria-pressed={session.modes[mode]}
    onclick={() => pick(() => session.setMode(mode, !session.modes[mode]))}
  >
    {label}
  </button>
{/snippet}

<svelte:document {onkeydown} />

<button bind:this={opener} popovertarget={id}>Teach <span aria-hidden="true">▾</span></button>
<div
  bind:this={menu}
  {id}
  popover
  role="group"
  aria-label="Teach"
  style:top="{corner.top}px"
  style:right="{corner.right}px"
  onbeforetoggle={place}
>
  <button onclick={() => pick(() => onopen('story'))}>Find a seed…</button>
  {@render toggle('predict', 'Predict')}
  {@render toggle('chance', 'Show the chance of winning')}
  {@render toggle('rand', 'Show the values of rand()')}
  {#each SUBJECTS as subject (subject)}
    <button
      aria-pressed={session.layout.pinned === subject}
      onclick={() => pick(() => session.layout.togglePin(subject))}
    >
      Pin the {subject}, to keep it large
    </button>
  {/each}
  <button onclick={() => pick(() => onopen('trace'))}>Print a trace table…</button>
  <a class="button" href="{resolve('/')}lessons/">Lessons</a>
  <button onclick={() => pick(() => onopen('keys'))}>Keys</button>
</div>

<style>
  div {
    position: absolute;
    inset: auto;
    margin: 0;
    padding: 0.3rem;
    border: 1px solid var(--outline);
    border-radius: 0.7rem;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 0.4rem 1.2rem rgb(10 12 20 / 25%);
  }
  div > :is(button, a) {
    position: relative;
    display: flex;
    align-items: center;
    width: 100%;
    padding-left: 1.7rem;
    border-color: transparent;
    background: none;
    color: inherit;
    outline-offset: -3px;
  }
  div > :is(button, a):hover {
    background: var(--now-wash);
  }
  [aria-pressed='true']::before {
    position: absolute;
    left: 0.45rem;
    content: '✓' / '';
  }
</style>
