<script lang="ts">
  import { attempt } from '$lib/base/input-error.ts';
  import { parseSeed } from '$lib/base/parse.ts';
  import { PLATFORMS, type RngId } from '$lib/dice/platforms.ts';
  import type { Game } from '$lib/engine/game.ts';
  import { MOST_CHOICES } from '$lib/engine/setup.ts';
  import PlatformSelect from '../../../shared/PlatformSelect.svelte';
  import { getCodeCheck } from '../state.svelte.ts';

  const { game }: { game: Game } = $props();
  const codeCheck = getCodeCheck();
  const id = $props.id();
  const takesChoices = $derived(game.options.includes('choices'));
  let seedText = $state('23');
  let rng: RngId = $state('glibc');
  let choices = $state('rrh');
  let problem = $state('');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const { value: seed, problem: refusal = '' } = attempt(() => parseSeed(seedText));
    problem = refusal;
    if (seed === undefined) return;
    const input = takesChoices ? [...choices.replace(/[\s,]/g, '')].map((one) => `${one}\n`) : undefined;
    void codeCheck.step({ seed, rng, input }, `Seed ${seed} on ${PLATFORMS[rng].shortLabel}`);
  }
</script>

<form class="panel" aria-labelledby="{id}-heading" onsubmit={submit}>
  <h2 id="{id}-heading">Watch your program run</h2>
  <div class="row">
    <span class="field">
      <label for="{id}-seed">Seed</label>
      <input id="{id}-seed" bind:value={seedText} size="10" autocomplete="off" aria-invalid={!!problem} />
    </span>
    <PlatformSelect label="Platform" wording="shortLabel" value={rng} onpick={(picked) => (rng = picked)} />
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
