<script lang="ts">
  import { choiceShortcuts } from './choice-shortcuts.ts';
  import { leavesField } from './keys.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();
  let text = $state('');

  function submit(event: Event): void {
    event.preventDefault();
    if (session.addRoll(text)) text = '';
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const goesForward =
      ['ArrowRight', 'PageDown'].includes(event.key) && leavesField(event.currentTarget, event.key);
    if (goesForward || event.key === 'Enter') submit(event);
    // No face is a letter, so a choice's key still works from this field.
    const choice = choiceShortcuts(session).find(({ keys }) => keys.includes(event.key.toLowerCase()));
    if (!choice || text !== '' || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    choice.run(event.key);
  }
</script>

<form onsubmit={submit}>
  <label>
    Next roll?
    <input
      type="text"
      inputmode="numeric"
      autocomplete="off"
      placeholder={session.game.dicePerRoll === 1 ? 'as in 4' : 'as in 3 5'}
      data-spaces
      aria-invalid={session.isRefused('nextRoll')}
      bind:value={text}
      {onkeydown}
      {@attach (input) => input.focus({ preventScroll: true })}
    />
  </label>
  <button class="primary">Play it</button>
</form>

<style>
  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
    align-items: center;
    margin-top: 0.3rem;
    font-size: 1rem;
    font-weight: 700;
  }
  input {
    width: 6rem;
  }
</style>
