<!-- @component The answer, or what stands between the student and it. -->
<script lang="ts">
  import { handOver } from '../../shared/checking/hand-over.ts';
  import { codeStyleOf } from '../../shared/checking/verdict-styles.ts';
  import { COMPILER_BYTES, megabytes } from '../../shared/compiler/compiler-files.ts';
  import Progress from '../../shared/compiler/Progress.svelte';
  import { getWorkspace } from '../workspace.svelte.ts';
  import Verdict from './Verdict.svelte';

  const workspace = getWorkspace();
  const { phase, failure, isHere } = $derived(workspace.compiler);
  const result = $derived(workspace.checked?.result);
  const isChecking = $derived(phase !== undefined);
  const isNoGame = $derived(result?.game === null && result.isRunnable);
  const size = megabytes(COMPILER_BYTES);
  const tone = $derived.by(() => {
    if (workspace.missing || failure) return 'unsure';
    return result && !isNoGame && !isChecking && !workspace.isStale ? codeStyleOf(result).tone : undefined;
  });
</script>

<section class={['panel verdict', tone]} aria-label="Answer">
  <div class="stack" role="status">
    {#if workspace.missing}
      <h2>This browser cannot run the compiler</h2>
      <p>
        It lacks {workspace.missing}. A current Chrome, Edge or Firefox can. You can still check what your
        program prints.
      </p>
      <div class="row">
        <button class="primary" onclick={() => handOver({ to: 'output' })}>Check my output</button>
      </div>
    {:else if phase && isChecking}
      <Progress compiler={workspace.compiler} {phase} />
    {:else if failure}
      <h2>{failure.title}</h2>
      <p>{failure.message}</p>
      <div class="row"><button class="primary" onclick={() => workspace.check()}>Try again</button></div>
    {:else if result}
      {#if workspace.isStale}
        <div class="row stale">
          <p><b>Out of date:</b> this is from before your changes.</p>
          <button class="primary" onclick={() => workspace.check()}>Check my changes</button>
        </div>
      {/if}
      {#if isNoGame}
        <h2>There are no rules to check</h2>
        <p>
          {result.message} You can still run it and step through it. If it is one of the games, choose which below.
        </p>
      {:else}
        <Verdict {result} />
      {/if}
    {:else if workspace.project.files.length === 0}
      <h2>Watch your program, and check it</h2>
      <p>
        Run any C or C++ program, or step through it with its variables, forwards and backwards. For a dice
        game, DiceStep also chooses the dice so that every rule is tested, even the rare ones.
      </p>
      <p class="aside">
        Nothing leaves your computer.{isHere ? '' : ` The first build needs a ${size} download.`}
      </p>
    {:else}
      <h2>
        Ready to check {workspace.project.files.length === 1
          ? workspace.project.files[0].name
          : `${workspace.project.files.length} files`}
      </h2>
      {#if isHere === false}
        <p>This needs a compiler. It is saved in your browser, so next time it works offline.</p>
      {/if}
      <div class="row">
        <button class="primary" onclick={() => workspace.check()}>
          {isHere !== false ? 'Check my code' : `Download the compiler (${size}) and check`}
        </button>
      </div>
    {/if}
  </div>
</section>

<style>
  button {
    white-space: normal;
  }
  .stale {
    justify-content: space-between;
    padding: 0.5rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--edited-wash);
  }
</style>
