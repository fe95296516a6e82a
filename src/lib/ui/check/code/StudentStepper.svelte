<script lang="ts">
  import { pushState } from '$app/navigation';
  import type { StudentRun } from '$lib/code-check/stepping/student-run.ts';
  import { Listing } from '$lib/cpp/listing.ts';
  import { Run } from '$lib/engine/run.ts';
  import { onMount } from 'svelte';
  import type { Pill } from '../../shared/code/line-marks.ts';
  import Dialog from '../../shared/Dialog.svelte';
  import type { Shortcut } from '../../shared/stepper/keys.ts';
  import KeysDialog from '../../shared/stepper/KeysDialog.svelte';
  import { playerShortcuts } from '../../shared/stepper/player-shortcuts.ts';
  import { Player } from '../../shared/stepper/player.svelte.ts';
  import Stepper from '../../shared/stepper/Stepper.svelte';

  const { run, title, onclose }: { run: StudentRun; title: string; onclose: () => void } = $props();

  const player = $derived(new Player(new Run(new Listing(run.files), () => run.chapter)));
  const canThrow = $derived(run.chapter.steps.some(({ kind }) => kind === 'throw'));
  const pills: readonly Pill[] = $derived([
    ...run.idleThrows.map((place): Pill => ({
      ...place,
      tone: 'quiet',
      text: 'not thrown in this run, which is normal',
    })),
    ...run.idleHandlers.map((place): Pill => ({ ...place, tone: 'quiet', text: 'not needed in this run' })),
  ]);
  let dialog: 'keys' | 'differences' | undefined = $state();

  // It looks like a page of its own, so the browser's Back must return to the results.
  onMount(() => pushState('', {}));
  let isLeaving = false;
  /** Going back takes a moment, and a second press in it would leave the page too. */
  function leave(): void {
    if (!isLeaving) history.back();
    isLeaving = true;
  }

  const keys: readonly Shortcut[] = $derived([
    ...playerShortcuts(player, canThrow),
    { keys: ['Escape'], does: 'Return to the results', run: leave },
    { keys: ['?'], does: 'List the keys', run: () => (dialog = 'keys') },
  ]);
</script>

<svelte:window onpopstate={onclose} />

{#snippet top()}
  <header>
    <div class="toolbar">
      <button onclick={leave}>← Results</button>
      <b>{title}</b>
      <button onclick={() => (dialog = 'differences')}>How this run differs from yours</button>
    </div>
    {#if run.divergence}
      {const { step, message } = $derived(run.divergence)}
      <p class="toolbar">
        <span>{message}</span>
        <button onclick={() => player.goTo(player.run.position({ chapter: 0, index: step }))}>
          Go to where it stops following the rules
        </button>
      </p>
    {/if}
  </header>
{/snippet}

<Stepper
  {title}
  {player}
  diagram={run.diagram}
  dicePerRoll={run.dicePerRoll}
  {canThrow}
  {keys}
  compiler="clang"
  {pills}
  {top}
/>

{#if dialog === 'keys'}
  <KeysDialog shortcuts={keys} onclose={() => (dialog = undefined)} />
{:else if dialog === 'differences'}
  <Dialog title="How this run differs from yours" onclose={() => (dialog = undefined)}>
    <ul>
      <li>
        It is built by clang for WebAssembly. DiceStep supplies <code>rand()</code>, and every
        <code>srand</code> restarts the chosen seed.
      </li>
      <li>
        Arguments are worked out left to right. g++ usually goes right to left, which swaps the dice in <code>
          f(roll(), roll())
        </code>.
      </li>
      <li><code>long</code> and pointers have 4 bytes.</li>
      <li>
        A variable that was never set holds a fixed nonsense value. On your computer it may hold anything,
        even 0.
      </li>
      <li>Reading through a null pointer, or just past an array, does not crash here.</li>
      <li><code>&lt;random&gt;</code> gives other numbers than with g++ or Visual Studio.</li>
      <li>
        It starts in an empty folder. Pauses, sleeps and empty waiting loops are skipped, and <code>
          set_terminate
        </code> has no effect.
      </li>
    </ul>
  </Dialog>
{/if}

<style>
  .toolbar {
    gap: 0.2rem 0.8rem;
  }
  b,
  span {
    flex: 1 1 14rem;
  }
  p.toolbar {
    background: var(--thrown-wash);
    font-size: 0.92rem;
  }
  ul {
    padding-left: 1.2rem;
  }
  li + li {
    margin-top: 0.3rem;
  }
</style>
