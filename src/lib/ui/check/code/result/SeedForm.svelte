<script lang="ts">
  import type { Game } from '$lib/engine/game.ts';
  import { PLATFORMS, RNG_IDS, type RngId } from '$lib/dice/platforms.ts';
  import { InputError } from '$lib/base/input-error.ts';
  import { MOST_CHOICES } from '$lib/engine/setup.ts';
  import { parseSeed } from '$lib/base/parse.ts';
  import type { Workbench } from '../state.svelte.ts';

  const { bench, game }: { bench: Workbench; game: Game } = $props();
  const id = $props.id();
  const takesChoices = $derived(game.options.includes('choices'));
  let seedText = $state('23');
  let rng: RngId = $state('glibc');
  let choices = $state('rrh');
  let problem = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    problem = '';
    try {
      const seed = parseSeed(seedText);
      const input = takesChoices
        ? [...choices.replace(/[\s,]/g, '')].map((choice) => `${choice}\n`)
        : undefined;
      void bench.step({ seed, rng, input }, `Seed ${seed} on ${PLATFORMS[rng].shortLabel}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = error.message;
    }
  }
</script>

<form class="panel" aria-labelledby="{id}-heading" onsubmit={submit}>
  <h2 id="{id}-heading">Watch your program run</h2>
  <div class="row">
    <span class="field">
      <label for="{id}-seed">Seed</label>
      <input id="{id}-seed" bind:value={seedText} size="10" autocomplete="off" aria-invalid={!!problem} />
    </span>
    <span class="field">
      <label for="{id}-rng">Platform</label>
      <select id="{id}-rng" bind:value={rng}>
        {#each RNG_IDS as one (one)}<option value={one}>{PLATFORMS[one].shortLabel}</option>{/each}
      </select>
    </span>
    {#if takesChoices}
      <span class="field">
        <label for="{id}-choices">Choices (r rolls, h holds)</label>
        <input
          id="{id}-choices"
          bind:value={choices}
          maxlength={MOST_CHOICES}
          size="14"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
        />
      </span>
    {/if}
    <button>Step through</button>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</form>
