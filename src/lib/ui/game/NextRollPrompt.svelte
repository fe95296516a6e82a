<script lang="ts">
  import type { Attachment } from 'svelte/attachments';
  import { leavesField } from '../shared/stepper/keys.ts';
  import type { NextRoll } from './next-roll.svelte.ts';
  import type { Session } from './session.svelte.ts';

  const { session, nextRoll }: { session: Session; nextRoll: NextRoll } = $props();
  const BACK_KEYS = ['ArrowLeft', 'PageUp', 'ArrowUp'];
  const example = $derived(session.game.dicePerRoll === 1 ? 'as in 4' : 'as in 3 5');
  // In predict mode the earlier roll would give the answer away.
  const showsEarlier = $derived(nextRoll.was.length > 0 && !session.modes.predict);
  let input: HTMLInputElement;

  function submit(event: Event): void {
    event.preventDefault();
    nextRoll.play();
    // The next key then types over a roll that was refused.
    if (session.isRefused('nextRoll')) input.select();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const isFinished = leavesField(input, key) || (key === 'ArrowLeft' && input.selectionStart === 0);
    if (!isFinished || nextRoll.text === '') return;
    if (!BACK_KEYS.includes(key)) return submit(event);
    event.preventDefault();
    nextRoll.clear();
    session.player.back();
  }

  const takeFocus: Attachment<HTMLInputElement> = (field) => {
    if (nextRoll.text !== '' || nextRoll.isAwaited) field.focus({ preventScroll: true });
  };
</script>

<form class="row" onsubmit={submit}>
  <label>
    Next roll?
    <input
      type="text"
      inputmode="numeric"
      autocomplete="off"
      placeholder={showsEarlier ? `was ${nextRoll.was.join(' ')}` : example}
      data-spaces
      aria-invalid={session.isRefused('nextRoll')}
      bind:this={input}
      bind:value={nextRoll.text}
      {onkeydown}
      {@attach takeFocus}
    />
  </label>
  <button class="primary">Play it</button>
</form>

<style>
  form {
    gap: 0.4rem;
    margin-top: 0.3rem;
    font-size: 1rem;
    font-weight: 700;
  }
  input {
    width: 6rem;
  }
</style>
