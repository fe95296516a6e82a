<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import { withoutUntakenExceptions, type Diagram } from '$lib/engine/diagram.ts';
  import type { Snippet } from 'svelte';
  import CodeText from '../code/CodeText.svelte';
  import { toneOf } from '../code/line-marks.ts';
  import StateDiagram from '../diagram/StateDiagram.svelte';
  import DiceTray from './DiceTray.svelte';
  import type { Player } from './player.svelte.ts';
  import Scoreboard from './Scoreboard.svelte';

  interface Props {
    player: Player;
    diagram: Diagram;
    dicePerRoll: number;
    /** A line to bring into view, and to quote on a small screen, in place of the current one. */
    spotlight?: Place;
    /** Shown under the sentence: a question for the class, say. */
    prompt?: Snippet;
    /** Shown beside the game's figures. */
    actions?: Snippet;
    /** One quiet line under the diagram. */
    footnote?: Snippet;
    onedge?: (id: string) => void;
  }
  const { player, diagram, dicePerRoll, spotlight, prompt, actions, footnote, onedge }: Props = $props();

  const step = $derived(player.step);
  // Which exception edges are drawn would tell the class whether the throw is caught.
  const drawn = $derived(player.predictOn ? withoutUntakenExceptions(diagram, step.machine.path) : diagram);
  const { file, line } = $derived(spotlight ?? step);
  const tokens = $derived(player.run.listing.linesOf(file)[line - 1]?.tokens);
</script>

<section aria-label="Game">
  <div class="column stage">
    <div class="top">
      <DiceTray dice={step.dice} count={dicePerRoll} roll={step.roll} />
      <div class="words">
        <div role="status" aria-live="polite" aria-atomic="true">
          <p class={['headline', toneOf(step.kind)]}>{step.caption.headline}</p>
          <p class="detail aside">{(!player.question && player.remark) || step.caption.detail}</p>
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
    {#if player.predictOn}
      <div class="predict">
        {#await import('./PredictBar.svelte') then { default: PredictBar }}
          <PredictBar {player} />
        {:catch}
          <p role="alert">The answer buttons did not load. Answer on the diagram, or reload the page.</p>
        {/await}
      </div>
    {/if}
    {#if step.machine.board}<Scoreboard board={step.machine.board} {player} />{/if}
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
    <p class={['current-line', { 'by-line': player.grain === 'line' }]} aria-hidden="true">
      <span class="aside">{file}:{line}</span>
      <CodeText
        tokens={(tokens ?? []).map(([text, kind], index) => [index ? text : text.trimStart(), kind])}
      />
    </p>
  </div>
</section>

<style>
  section {
    height: 100%;
    container-type: size;
  }
  .stage {
    --die-size: max(4rem, min(13.5cqw, 18cqh) * var(--enlarge, 1));
    gap: min(0.6rem, 1.2cqh);
    height: 100%;
    padding: min(0.9rem, 2cqh) 1rem min(0.7rem, 1.4cqh);
  }
  .top {
    display: flex;
    gap: 1.2rem;
  }
  /* Takes its height from the dice, so that a longer sentence moves nothing. */
  .words {
    z-index: 1;
    flex: 1;
    height: 0;
    font-size: max(1.4rem, min(4.3cqw, 6.2cqh) * var(--enlarge, 1));
  }
  .headline {
    font-weight: 800;
    line-height: 1.12;
  }
  .headline:not(.now) {
    color: var(--accent);
  }
  .detail {
    margin-top: 0.25em;
    font-size: 0.63em;
    line-height: 1.25;
  }
  .diagram {
    flex: 1;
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
  .predict {
    flex: none;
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
  .current-line {
    display: none;
  }
  @media (max-width: 999px) {
    .current-line {
      display: flex;
      flex: none;
      gap: 0.7rem;
      overflow: hidden;
      font-size: 0.85rem;
    }
    /* The diagram needs the room more. */
    .predict ~ .current-line:not(.by-line) {
      display: none;
    }
  }
  @media (max-width: 699px) and (orientation: portrait) {
    section {
      container-type: inline-size;
    }
    .stage {
      --die-size: 4.1rem;
      gap: 0.5rem;
      padding: 0.6rem;
    }
    .top {
      order: -2;
      gap: 0.8rem;
      min-height: 8.6rem;
    }
    .words {
      height: auto;
      font-size: 1.2rem;
    }
    .detail {
      font-size: 0.9rem;
    }
    .diagram {
      flex: none;
      aspect-ratio: var(--ratio);
    }
    /* Buttons come straight after the dice, so that pressing one needs no scrolling. */
    .predict,
    .table {
      order: -1;
    }
    .footnote {
      height: 2.7em;
      font-size: 0.85rem;
      white-space: normal;
    }
  }
</style>
