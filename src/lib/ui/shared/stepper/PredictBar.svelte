<script lang="ts">
  import type { Player } from './player.svelte.ts';

  const { player }: { player: Player } = $props();
  const { question, verdict, tally } = $derived(player);
</script>

<div class="card line-up bar" role="group" aria-label="Prediction">
  <div class="words" aria-live="polite">
    {#if question}
      {#each question.options as { label }, index (index)}
        <button aria-keyshortcuts={String(index + 1)} onclick={() => player.answer(index)}>
          <kbd>{index + 1}</kbd>
          {label}
        </button>
      {/each}
    {:else if verdict}
      {const { options, answer, reason } = $derived(verdict.question)}
      <p data-testid="prediction">
        {#if verdict.guess === undefined}<b>The answer: {options[answer].label}.</b>
        {:else if verdict.guess === answer}<b class="accent good">✓ Right: {options[answer].label}.</b>
        {:else}
          <b class="accent bad">
            ✗ Not “{options[verdict.guess].label}”. The answer: {options[answer].label}.
          </b>
        {/if}
        <!-- The stage usually shows the reason already. -->
        {#if reason.headline !== player.step.caption.headline}{reason.headline} {reason.detail}{/if}
        {#if verdict.seenBefore && verdict.guess !== undefined}Seen before, so not counted.{/if}
      </p>
    {:else}
      <p class="aside">{player.ending ? 'No question is waiting.' : 'Go forward to the next question.'}</p>
    {/if}
  </div>
  <p class="aside tally" data-testid="tally">{tally.right} of {tally.answered} right</p>
</div>

<style>
  .bar {
    gap: 0.6rem;
    min-height: inherit;
    padding: 0.2rem 0.6rem;
    border-radius: 0.5rem;
  }
  .words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.3rem;
    min-width: 0;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.2;
  }
  b {
    font-size: 1.1rem;
  }
  button {
    padding-inline: 0.4rem 0.6rem;
    border: 2px solid var(--now);
  }
  kbd {
    padding: 0 0.35em;
    border-radius: 1em;
    background: var(--now);
    color: var(--on-accent);
  }
  @media (max-width: 999px) {
    b {
      font-size: 1rem;
    }
    button {
      min-height: 1.9rem;
      padding: 0 0.35rem 0 0.25rem;
      font-size: 0.8rem;
    }
    p {
      font-size: 0.82rem;
    }
  }
  .tally {
    font-weight: 700;
    white-space: nowrap;
  }
</style>
