<script lang="ts">
  import PlatformSelect from '../../shared/PlatformSelect.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';

  const workspace = getWorkspace();
  const { settings, problems, test, ran } = $derived(workspace);
  const readsArguments = $derived(
    workspace.project.files.some(({ text }) => /\bargv\s*\[\s*[^\]\s]/.test(text)),
  );
</script>

{#snippet field(name: 'seed' | 'dice' | 'arguments', label: string, placeholder: string, title: string)}
  <label class={['line-up', name]} {title}>
    {label}
    <input
      type="text"
      value={settings[name]}
      {placeholder}
      data-spaces={name === 'seed' ? undefined : ''}
      aria-invalid={name !== 'arguments' && !!problems[name]}
      autocomplete="off"
      onchange={({ currentTarget }) => workspace.set({ [name]: currentTarget.value })}
    />
  </label>
{/snippet}

<section class="row" aria-label="Set-up">
  {#if test}
    <p>These are the dice of the check “{test}”.</p>
    <button class="quiet" onclick={() => workspace.set({})}>Use my own seed</button>
  {:else}
    {@render field('seed', 'Seed', 'its own', 'Takes the place of what the program gives to srand')}
    <PlatformSelect wording="shortLabel" value={settings.rng} onpick={(rng) => workspace.set({ rng })} />
    {@render field('dice', 'Dice', 'or type 3 1, 3 5', 'Faces for rand() to give, in place of a seed')}
    {#if readsArguments || settings.arguments}{@render field(
        'arguments',
        'Arguments',
        'none',
        'What main finds in argv',
      )}{/if}
    {#each [problems.seed, problems.dice].filter(Boolean) as problem (problem)}<p
        class="problem"
        role="alert"
      >
        {problem}
      </p>{/each}
    {#if ran?.request.dice && ran.run?.ignoresDice}
      <p class="problem" role="status">
        Your program may not get these faces, because its dice are not a fair 1 to 6 from rand().
      </p>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 0.25rem 0.5rem;
    font-size: 0.88rem;
  }
  label {
    gap: 0.3rem;
    color: var(--muted);
  }
  section :global(:is(input, select)) {
    min-height: 1.8rem;
    padding: 0.1rem 0.35rem;
    color: var(--ink);
  }
  input {
    width: 4.2rem;
  }
  .dice {
    flex: 1 1 9.6rem;
  }
  .dice input {
    flex: 1;
  }
  .arguments input:placeholder-shown {
    width: 3.2rem;
  }
  .arguments input {
    width: 6.5rem;
  }
</style>
