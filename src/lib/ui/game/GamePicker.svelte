<script lang="ts">
  import { tryReading, type Problem } from '$lib/base/input-error.ts';
  import { parseWholeNumber } from '$lib/base/parse.ts';
  import { untrack } from 'svelte';
  import { leavesField } from '../shared/stepper/keys.ts';
  import type { Session } from './session.svelte.ts';

  const { session, games }: { session: Session; games: number } = $props();

  /** Undefined while the field only shows the game on screen. */
  let typed: string | undefined = $state();
  let field: HTMLInputElement;

  function reset(): void {
    typed = undefined;
    session.forgive('game');
  }

  $effect(() => {
    void session.player.cursor;
    untrack(reset);
  });

  // Dismissing the refusal puts the game's own number back.
  const isRefused = $derived(session.isRefused('game'));
  $effect(() => {
    if (isRefused) return () => document.activeElement !== field && (typed = undefined);
  });

  function jump(text: string): boolean {
    const problems: Problem[] = [];
    const number = tryReading('game', problems, () => parseWholeNumber('the game to go to', text, 1, games));
    session.problems = problems;
    if (number === undefined) return false;
    typed = undefined;
    session.player.toGame(number);
    return true;
  }

  /** The jump shows the game's first roll, so the key that ends the typing must not step on as well. */
  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    if (key !== 'Enter' && (typed === undefined || !leavesField(field, key))) return;
    if (isRefused && key !== 'Enter') return reset();
    event.preventDefault();
    if (jump(field.value)) field.blur();
  }
</script>

<label>
  Go to game
  <input
    type="text"
    inputmode="numeric"
    value={typed ?? session.player.chapterIndex + 1}
    aria-invalid={isRefused}
    bind:this={field}
    onfocus={({ currentTarget }) => currentTarget.select()}
    oninput={({ currentTarget }) => ((typed = currentTarget.value), session.forgive('game'))}
    onblur={() => typed !== undefined && !isRefused && jump(typed)}
    {onkeydown}
  />
</label>
