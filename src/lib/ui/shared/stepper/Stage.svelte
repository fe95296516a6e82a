<script lang="ts">
  import { withoutUntakenExceptions, type Diagram } from '$lib/engine/diagram.ts';
  import type { Snippet } from 'svelte';
  import { toneOf } from '../code/line-marks.ts';
  import StateDiagram from '../diagram/StateDiagram.svelte';
  import DiceTray from './DiceTray.svelte';
  import type { Player } from './player.svelte.ts';
  import Scoreboard from './Scoreboard.svelte';

  interface Props {
    player: Player;
    diagram: Diagram;
    dicePerRoll: number;
    /** Shows the value of `rand()` behind each face. */
    showsRand?: boolean;
    /** Shown under the sentence: a question for the class, say. */
    prompt?: Snippet;
    /** Shown beside the game's figures. */
    actions?: Snippet;
    /** One quiet line under the diagram. */
    footnote?: Snippet;
    onedge?: (id: string) => void;
  }
  const { player, diagram, dicePerRoll, showsRand, prompt, actions, footnote, onedge }: Props = $props();

  const step = $derived(player.step);
  const { headline, detail, working } = $derived(step.caption);
  // Which exception edges are drawn would tell the class whether the throw is caught.
  const drawn = $derived(player.predictOn ? withoutUntakenExceptions(diagram, step.machine.path) : diagram);
</script>

<section class="column stage" aria-label="Game">
  <div class={['told', { prompted: prompt }]}>
    <DiceTray dice={step.dice} count={dicePerRoll} roll={step.roll} {showsRand} />
    <div class="words">
      <div role="status" aria-live="polite" aria-atomic="true">
        <p class={['headline', toneOf(step.kind)]}>{headline}</p>
        <p class="detail aside">{(!player.question && player.remark) || (showsRand && working) || detail}</p>
        <span class="screen-reader-only">
          Roll {step.roll}. {step.file} line {step.line}. {step.note}
        </span>
      </div>
      {@render prompt?.()}
    </div>
  </div>
  <div class="diagram" style:--ratio="{diagram.size[0]} / {diagram.size[1]}">
    <StateDiagram
      diagram={drawn}
      view={step.machine}
      roll={step.roll}
      thrownIn={step.flight?.state}
      options={player.question?.options}
      onanswer={(index) => player.answer(index)}
      {onedge}
    />
  </div>
  {#if footnote}<p class="footnote aside">{@render footnote()}</p>{/if}
  {#if player.predictOn || step.machine.figures || actions}
    <div class="column asks">
      {#if player.predictOn}
        <div class="predict">
          {#await import('./PredictBar.svelte') then { default: PredictBar }}
            <PredictBar {player} />
          {:catch}
            <p role="alert">The answer buttons did not load. Answer on the diagram, or reload the page.</p>
          {/await}
        </div>
      {/if}
      {#if step.machine.figures || actions}
        <div class="table">
          {#if step.machine.figures}
            <dl class="card side-by-side">
              {#each step.machine.figures as { name, value } (name)}
                <div>
                  <dt class="aside">{name}</dt>
                  <dd>{value}</dd>
                </div>
              {/each}
            </dl>
          {/if}
          {@render actions?.()}
        </div>
      {/if}
    </div>
  {/if}
  {#if step.machine.board}<div class="scores"><Scoreboard board={step.machine.board} {player} /></div>{/if}
</section>

<style>
  /* The page sets --die-size and --words-size. */
  .stage {
    grid-area: stage;
    gap: min(0.6rem, 1vh);
    padding: min(0.9rem, 1.6vh) 1rem min(0.7rem, 1.1vh);
    contain: strict;
  }
  /* It has room for the longest sentence, so that none moves the diagram. */
  .told {
    display: flex;
    flex: none;
    grid-area: told;
    gap: 0.65em;
    min-height: 4.1em;
    font-size: var(--words-size);
  }
  .prompted {
    min-height: calc(3.9em + 2.7rem);
  }
  @media (min-width: 1000px) {
    :global(.large-diagram) .told:not(.prompted) {
      min-height: 4.7em;
    }
  }
  .words {
    flex: 1;
  }
  .headline {
    font-weight: 800;
    line-height: 1.12;
  }
  .headline:not(.now) {
    color: var(--accent);
  }
  .detail {
    margin-top: 0.2em;
    font-size: 0.63em;
    line-height: 1.22;
  }
  .diagram {
    flex: 1;
    grid-area: diagram;
    min-height: 0;
    contain: size layout;
  }
  .footnote {
    flex: none;
    height: 1.35em;
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .asks {
    flex: none;
    grid-area: asks;
    gap: 0.4rem;
  }
  .predict {
    min-height: 3.1rem;
  }
  .table {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }
  dl {
    flex: 3 1 17rem;
    border-radius: 0.5rem;
    text-align: center;
  }
  dl > :not(:first-child) {
    border-left: 1px solid var(--rule);
  }
  dt {
    padding-top: 0.15em;
    font-size: max(0.9rem, var(--die-size) * 0.22);
    font-weight: 700;
    white-space: nowrap;
  }
  dd {
    font-size: calc(var(--die-size) * 0.62);
    font-weight: 800;
    line-height: 1.05;
  }
  :global(.large-code) {
    .told {
      min-height: 3.35em;
      padding: 0.3em 0.8rem 0.1em;
    }
    .detail {
      margin-top: 0.1em;
      font-size: 0.7em;
      line-height: 1.15;
    }
    .diagram {
      margin: 0.25rem;
    }
    .asks {
      margin: 0 0.8rem 0.3rem;
    }
    .predict {
      min-height: 2.45rem;
    }
    /* The stack shows the same figures. */
    :is(.scores, .footnote, dl) {
      display: none;
    }
  }
  @media (max-width: 699px), (max-height: 449px) {
    :global(.stepper) {
      .told {
        order: -2;
        min-height: 5.6em;
        padding: 0.5rem 0.6rem 0.2rem;
      }
      .detail {
        font-size: 0.75em;
      }
      .diagram {
        flex: none;
        height: min(100vw / (var(--ratio)), 55vh);
        margin: 0.2rem 0.4rem;
      }
      /* Buttons come straight after the dice, so that pressing one needs no scrolling. */
      .asks {
        order: -1;
        margin: 0 0.6rem 0.3rem;
      }
      .scores {
        margin: 0 0.4rem 0.4rem;
      }
      .footnote {
        height: 2.7em;
        font-size: 0.85rem;
        white-space: normal;
      }
    }
    :global(.large-code) .diagram {
      order: 1;
    }
  }
</style>
