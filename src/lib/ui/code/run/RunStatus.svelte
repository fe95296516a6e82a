<!-- @component How a run ended, or what stands between the student and one. -->
<script lang="ts">
  import { COMPILER_BYTES, megabytes } from '../../shared/compiler/compiler-files.ts';
  import Prose from '../../shared/Prose.svelte';
  import Progress from '../../shared/compiler/Progress.svelte';
  import Diagnostics from '../result/Diagnostics.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import Differences from './Differences.svelte';

  const workspace = getWorkspace();
  const { compiler, ran, stepping, panel, missing } = $derived(workspace);
  const run = $derived(ran?.run);
  const isFine = $derived(run && ['exited', 'returned', 'waiting-for-input'].includes(run.ending.kind));
  const warnings = $derived(ran?.diagnostics.length ?? 0);
</script>

<div class="stack">
  <div class="stack" role="status">
    {#if missing}
      <h2>This browser cannot run the compiler</h2>
      <p>It lacks {missing}. A current Chrome, Edge or Firefox can.</p>
    {:else if workspace.isBusy && compiler.phase}
      <Progress {compiler} phase={compiler.phase} />
    {:else if compiler.failure}
      <h2>{compiler.failure.title}</h2>
      <p>{compiler.failure.message}</p>
      <div class="row"><button class="primary" onclick={() => workspace.repeat()}>Try again</button></div>
    {:else if !ran}
      <p>
        <b>Run</b> shows what the program prints. <b>Step</b> goes through it a line at a time, with its
        variables.
        <b>Check</b> tests it against the game’s rules.
      </p>
      {#if compiler.isHere === false}
        <p class="aside">
          The first time, this downloads a compiler ({megabytes(COMPILER_BYTES)}). Your code never leaves this
          computer.
        </p>
      {/if}
    {:else if !run}
      <h2 class="problem">It does not build yet</h2>
      <p>
        {workspace.isRunStale
          ? 'That was before your changes. Press Run to try again.'
          : 'Fix the first error first, since one often causes others.'}
      </p>
    {:else if workspace.isRunStale}
      <p class="stale"><b>Out of date:</b> this run is from before your changes. Press Run to see them.</p>
    {:else if panel === 'step'}
      <p>No line of your program ran, so there is nothing to step through.</p>
    {:else}
      <p class={{ problem: !isFine }}>
        <b><Prose text={run.lastCaption.headline} /></b>
        {run.lastCaption.detail}
      </p>
      {#if run.seededWith !== undefined && ran.request.spec.seed === undefined && !ran.request.dice && !workspace.test}
        <p class="aside">
          Its seed was {run.seededWith}.
          <button class="quiet" onclick={() => workspace.set({ seed: String(run.seededWith) })}>
            Keep this seed
          </button>
        </p>
      {/if}
      {#if !isFine && stepping?.step}
        <div class="row">
          <button onclick={() => workspace.showEvent(Infinity)}>Step back from the end</button>
        </div>
      {/if}
    {/if}
  </div>
  {#if ran && !workspace.isBusy}
    {#if !run}
      <Diagnostics diagnostics={ran.diagnostics} />
    {:else if warnings > 0}
      <details>
        <summary>
          The compiler has {warnings === 1 ? 'a warning' : `${warnings} warnings`} worth reading
        </summary>
        <Diagnostics diagnostics={ran.diagnostics} />
      </details>
    {/if}
    {#if run}<Differences />{/if}
  {/if}
</div>

<style>
  .stale {
    padding: 0.5rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
  .quiet {
    min-height: 1.5rem;
    padding-block: 0;
  }
</style>
