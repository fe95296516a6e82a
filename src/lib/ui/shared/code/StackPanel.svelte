<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import { shortType } from '$lib/dice/exceptions.ts';
  import type { Step } from '$lib/engine/step.ts';
  import { fateOf, toneOf } from './line-marks.ts';
  import VariableView from './VariableView.svelte';

  interface Props {
    step: Step;
    /** Keeps back what will become of each frame. */
    hidesFates?: boolean;
    onpick: (place: Place) => void;
  }
  const { step, hidesFates = false, onpick }: Props = $props();
  const { stack, flight } = $derived(step);
</script>

<section class="column" aria-label="Call stack">
  {#if flight}
    <p class={['accent', toneOf(step.kind)]}>
      <b>{shortType(flight.type)}</b>
      {flight.message && `“${flight.message}”`}
    </p>
  {:else}
    <h2 class="aside">Call stack{step.kind === 'exit' && stack.length > 0 ? ' at the deciding line' : ''}</h2>
  {/if}
  <ol class="column bare">
    {#each flight?.unwound ?? [] as name, index (index)}
      <li class="line-up frame unwound thrown accent"><code>{name}</code><b>unwound</b></li>
    {/each}
    {#each stack.toReversed() as frame, index (stack.length - index)}
      {const verdict = $derived(fateOf(step, stack.length - 1 - index, index === 0, hidesFates))}
      <li>
        <button
          class={[
            'line-up frame',
            verdict?.tone ?? (index === 0 && 'now'),
            { top: index === 0, brief: flight && index > 0 },
          ]}
          onclick={() => onpick(frame)}
          title="{frame.file}:{frame.line}"
        >
          <code>{frame.name}</code>
          <span class="variables aside">
            {#each frame.variables as variable (variable.name)}<VariableView {variable} />{/each}
          </span>
          {#if verdict}<b class="accent">{verdict.text}</b>{/if}
        </button>
      </li>
    {:else}
      <li class="aside">Empty: the program has ended.</li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding: 0.35rem 0.5rem;
    background: var(--panel);
    font-size: 0.85rem;
    contain: strict;
  }
  h2,
  p {
    margin: 0 0 0.25rem;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  ol {
    flex: 1;
    gap: 0.2rem;
    overflow-y: auto;
  }
  /* The stack grows upwards, so that a caller keeps its place. */
  li:first-child {
    margin-top: auto;
  }
  .frame {
    flex: none;
    gap: 0.5rem;
    justify-content: space-between;
    width: 100%;
    min-height: 1.7rem;
    padding: 0.05rem 0.45rem;
    border: 1px solid var(--accent, var(--outline));
    border-radius: 0.4rem;
    outline-offset: -3px;
    font-weight: 400;
    line-height: 1.15;
  }
  code {
    font-weight: 600;
  }
  .variables {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 0.6em;
    justify-content: flex-end;
  }
  /* A caller keeps to one line while the verdicts need the room. */
  .brief .variables {
    height: 1.15em;
    overflow: hidden;
  }
  .variables :global {
    b {
      color: var(--ink);
    }
    .list > b::before {
      content: '{';
    }
    .list > b::after {
      content: '}';
    }
    .list .variable {
      display: inline-block;
    }
    .list .variable:not(:last-child)::after {
      content: ', ';
      white-space: pre;
    }
    .list b .name {
      display: none;
    }
  }
  .top {
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .unwound {
    border-style: dashed;
    animation: drop 180ms ease-out;
  }
  .unwound code {
    text-decoration: line-through;
  }
  @keyframes drop {
    from {
      transform: scale(0.94);
    }
  }
</style>
