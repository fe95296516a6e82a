<script lang="ts">
  import { counted } from '$lib/base/words.ts';
  import type { Correction } from '$lib/output-check/report.ts';
  import { untrack } from 'svelte';
  import Dialog from '../../shared/Dialog.svelte';
  import GameSelect from '../../shared/checking/GameSelect.svelte';
  import type { Checked, OutputCheck } from './state.svelte.ts';

  type Props = { check: OutputCheck; checked: Checked; line: number; onclose: () => void };
  const { check, checked, line, onclose }: Props = $props();
  const id = $props.id();

  const text = untrack(() => checked.report.lines[line - 1].slice(0, 300));
  const earlier = untrack(() => checked.output.corrections.find((correction) => correction.line === line));
  const gameUnknown = untrack(() => !check.work.game && !checked.report.game);
  const game = $derived(check.work.game ?? checked.report.game);
  const meanings = $derived(check.checkers.get(game ?? '')?.meanings ?? []);

  let chosen = $state(earlier?.meaning);
  let typed = $state((earlier?.numbers.length ? earlier.numbers : (text.match(/\d+/g) ?? [])).join(' '));
  let problem = $state('');
  let form: HTMLFormElement;
  const meaning = $derived(meanings.find((one) => one.id === chosen));
  const [least, most] = $derived(meaning?.numbers ?? [0, 0]);
  const amount = $derived(
    `${least === most ? '' : `${least} ${most === least + 1 ? 'or' : 'to'} `}${counted(most, 'number')}`,
  );

  function finish(correction?: Correction): void {
    check.correct(line, correction);
    form.closest('dialog')?.close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const words = most === 0 ? [] : typed.split(/[\s,+]+/).filter(Boolean);
    if (!meaning) problem = game ? 'Choose what the line means.' : 'Choose the game first.';
    else if (!words.every((word) => /^-?\d{1,9}$/.test(word)))
      problem = 'Type whole numbers, with spaces between.';
    else if (words.length < least || words.length > most)
      problem = `This takes ${amount}, not ${words.length}.`;
    else finish({ line, meaning: meaning.id, numbers: words.map(Number) });
  }
</script>

<Dialog title="What does line {line} mean?" {onclose}>
  <form class="stack" bind:this={form} onsubmit={submit} oninput={() => (problem = '')}>
    <pre>{text}</pre>
    {#if gameUnknown}<GameSelect game={check.work.game} onpick={(game) => check.change({ game })} />{/if}
    {#if game}
      <div role="radiogroup" aria-label="Meaning">
        {#each meanings as one (one.id)}
          <label class="line-up">
            <input type="radio" name={id} value={one.id} bind:group={chosen} />
            {one.label}
          </label>
        {/each}
      </div>
    {/if}
    {#if most > 0}
      <label class="field">
        Numbers <input bind:value={typed} size="10" /> <span class="aside">{amount}</span>
      </label>
    {/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      <button class="primary">Read it this way</button>
      {#if earlier}<button type="button" onclick={() => finish()}>Remove my correction</button>{/if}
    </div>
  </form>
</Dialog>

<style>
  [type='radio'] {
    min-height: 1.7rem;
    margin-block: 0;
  }
</style>
