<script lang="ts">
  import { afterNavigate } from '$app/navigation';
  import type { Problem } from '$lib/base/input-error.ts';
  import { writeQuery } from '$lib/base/query.ts';
  import { PLATFORMS } from '$lib/dice/platforms.ts';
  import { count } from '$lib/teaching/odds/chart.ts';
  import { readRequest, textOfQuery } from '$lib/teaching/odds/request.ts';
  import { onDestroy } from 'svelte';
  import { writeAddress } from '../shared/address.ts';
  import PlatformSelect from '../shared/PlatformSelect.svelte';
  import type { Simulation, Status } from './simulation.svelte.ts';

  const { simulation }: { simulation: Simulation } = $props();
  const id = $props.id();
  let text = $state(textOfQuery(''));
  let problems: Problem[] = $state([]);
  let stopWriting: (() => void) | undefined;

  const played = $derived(simulation.results?.games ?? 0);
  const message = $derived.by(() => {
    const { games, seed, rng } = simulation.request;
    const run = `${count(games)} ${games === 1 ? 'game' : 'games'} of each from seed ${seed} on ${PLATFORMS[rng].shortLabel}`;
    const messages: Record<Status, string> = {
      idle: '',
      running: `Playing ${run}…`,
      done: `Played ${run}.`,
      cancelled: `Cancelled after ${count(played)} of ${run}.`,
      failed: 'The simulation could not run. Reload the page and try again.',
    };
    return messages[simulation.status];
  });

  afterNavigate(() => {
    const linked = textOfQuery(location.search);
    const read = readRequest(linked);
    text = { ...linked, rng: read.request.rng };
    problems = read.problems;
    void simulation.start(read.request);
  });

  onDestroy(() => {
    stopWriting?.();
    simulation.cancel();
  });

  function submit(event: Event): void {
    event.preventDefault();
    const read = readRequest(text);
    problems = read.problems;
    if (problems.length > 0) return;
    stopWriting?.();
    stopWriting = writeAddress(writeQuery({ ...read.request }));
    void simulation.start(read.request);
  }

  const problemIdOf = (field: string): string | undefined =>
    problems.some((problem) => problem.field === field) ? `${id}-${field}-problem` : undefined;
</script>

{#snippet textField(field: 'games' | 'seed', label: string, inputmode?: 'numeric')}
  <label>
    {label}
    <input
      bind:value={text[field]}
      {inputmode}
      autocomplete="off"
      aria-invalid={!!problemIdOf(field) || undefined}
      aria-describedby={problemIdOf(field)}
    />
  </label>
{/snippet}

<form class="row" onsubmit={submit} aria-label="Simulation">
  {@render textField('games', 'Games', 'numeric')}
  {@render textField('seed', 'Seed')}
  <PlatformSelect
    label="Platform"
    wording="shortLabel"
    value={text.rng}
    onpick={(rng) => (text.rng = rng)}
    problemId={problemIdOf('rng')}
  />
  <span>
    <button class="primary">Simulate</button>
    <button type="button" disabled={simulation.status !== 'running'} onclick={() => simulation.cancel()}>
      Cancel
    </button>
  </span>
</form>
<div role="alert">
  {#each problems as { field, message } (field)}
    <p class="problem" id="{id}-{field}-problem">
      {message}
    </p>
  {/each}
</div>
<div class="row aside progress">
  <span role="status">{message}</span>
  {#if simulation.status === 'running'}
    <progress aria-label="Games played" max={simulation.request.games} value={played}></progress>
  {/if}
</div>

<style>
  .row {
    gap: 0.4rem 1rem;
    margin: 0.5rem 0;
    font-size: 1.1rem;
  }
  form :global(label) {
    font-weight: 600;
  }
  input {
    width: 8rem;
    font-weight: 400;
  }
  p {
    margin: 0.3rem 0;
    padding: 0.4rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--thrown-wash);
    overflow-wrap: anywhere;
  }
  .progress {
    min-height: 1.5rem;
  }
  progress {
    flex: 1 1 10rem;
  }
</style>
