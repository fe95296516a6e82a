<!-- @component What has just happened, for the eye and for a screen reader. -->
<script lang="ts">
  import type { DebugStep } from '$lib/debugger/step.ts';
  import { toneOf } from '../../shared/code/line-marks.ts';
  import DieFace from '../../shared/DieFace.svelte';
  import Prose from '../../shared/Prose.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import type { Stepping } from './stepping.svelte.ts';

  const { stepping, step }: { stepping: Stepping; step: DebugStep } = $props();
  const workspace = getWorkspace();
  const { timeline, game, index, forcedAt, remark } = $derived(stepping);
  const { rules, ending } = $derived(timeline.run);
  const diverges = $derived(rules?.divergence && timeline.stepAt(rules.divergence.at));
  const isStopped = $derived(
    step.kind === 'exit' && !['exited', 'returned', 'waiting-for-input'].includes(ending.kind),
  );
  const isForced = $derived(forcedAt !== undefined && index > forcedAt);

  const caption = $derived.by(() => {
    const byRules = game?.caption && `By the rules: ${game.caption.headline}`;
    const own = stepping.narration;
    if (index === diverges && step.kind === 'line')
      return {
        headline: 'Here your program stops following the rules.',
        detail: 'Step back to find the test that sent it this way.',
      };
    if (byRules && step.kind === 'exit') return { ...own, detail: `${own.detail} ${byRules}` };
    if (byRules && stepping.grain === 'roll' && step.kind === 'line')
      return {
        headline: game?.caption?.headline,
        detail: 'That is what the rules say. Compare it with your output.',
      };
    return own;
  });
  const code = $derived(
    workspace.ran?.submission.files.find(({ name }) => name === step.file)?.text.split('\n'),
  );
</script>

<div class="top">
  {#if rules && game}
    <div class="side-by-side dice">
      {#each { length: rules.dicePerRoll }, die (die)}<DieFace face={game.dice.at(die)?.face} />{/each}
    </div>
  {/if}
  <div role="status" aria-live="polite" aria-atomic="true">
    {#if workspace.isRunStale}
      <p class="headline">You have changed the code.</p>
      <p class="aside">Press Step to start again, or keep stepping to carry on with the new code.</p>
    {:else}
      <p class={['headline', isStopped || index === diverges ? 'thrown' : toneOf(step.kind)]}>
        {#if isForced && step.flight}<span class="forced">Forced</span>{/if}
        <Prose text={remark.headline ?? caption.headline} />
      </p>
      <p class="aside">
        <Prose
          text={remark.detail || (remark.headline ? 'Step forward to see it happen.' : caption.detail)}
        />
      </p>
      <span class="screen-reader-only">{step.file} line {step.line}: {code?.[step.line - 1]}</span>
    {/if}
  </div>
</div>
{#if forcedAt !== undefined}
  <p class="banner unsure">
    DiceStep forces a test in this run, which your program did not do itself.
    <button class="quiet" onclick={() => workspace.force(undefined)}>Stop forcing</button>
  </p>
{:else if rules?.divergence && diverges !== undefined}
  <p class="banner thrown">
    <Prose text={rules.divergence.message} />
    <button class="quiet" onclick={() => workspace.showEvent(rules.divergence?.at ?? 0)}>
      Go to where it stops following the rules
    </button>
  </p>
{/if}

<style>
  /* A fixed height, so that a longer sentence moves nothing. */
  .top {
    display: flex;
    flex: none;
    gap: 0.7rem;
    align-items: start;
    height: 4.3rem;
    font-size: 0.92rem;
  }
  [role='status'] {
    position: relative;
    flex: 1;
    max-height: 100%;
    overflow-y: auto;
    line-height: 1.22;
    scrollbar-width: thin;
  }
  .dice {
    grid-auto-columns: 2.9rem;
    gap: 0.25rem;
  }
  .headline {
    font-size: 1.2rem;
    font-weight: 800;
    line-height: 1.15;
  }
  .headline:is(.thrown, .caught) {
    color: var(--accent);
  }
  .forced {
    padding: 0 0.4em;
    border: 1px solid var(--edited);
    border-radius: 0.4em;
    background: var(--edited-wash);
    color: var(--edited);
    font-size: 0.8em;
  }
  .banner {
    padding: 0.2rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--wash);
    font-size: 0.88rem;
  }
  button {
    min-height: 1.5rem;
    padding: 0;
    text-align: left;
    white-space: normal;
  }
  @media (max-width: 999px) {
    .top {
      height: 4.4rem;
      font-size: 0.85rem;
    }
    .dice {
      grid-auto-columns: 2rem;
    }
    .headline {
      font-size: 1rem;
    }
  }
</style>
