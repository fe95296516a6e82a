<!-- @component The answer, or what stands between the student and it. -->
<script lang="ts">
  import { CODE_STYLES } from '../../verdict-styles.ts';
  import { COMPILER_BYTES, megabytes } from '../compiler/compiler-files.ts';
  import Progress from '../compiler/Progress.svelte';
  import { getCodeCheck } from '../state.svelte.ts';
  import Verdict from './Verdict.svelte';

  const { onoutput }: { onoutput: () => void } = $props();
  const codeCheck = getCodeCheck();
  const { phase, failure, isHere } = $derived(codeCheck.compiler);
  const result = $derived(codeCheck.checked?.result);
  const isChecking = $derived(phase !== undefined && phase !== 'tracing');
  const size = megabytes(COMPILER_BYTES);
  const tone = $derived.by(() => {
    if (codeCheck.missing || failure) return 'unsure';
    return result && !isChecking && !codeCheck.isStale ? CODE_STYLES[result.verdict].tone : undefined;
  });
</script>

<section class={['panel verdict', tone]} aria-label="Answer">
  <div class="stack" role="status">
    {#if codeCheck.missing}
      <h2>This browser cannot run the compiler</h2>
      <p>
        It lacks {codeCheck.missing}. A current Chrome, Edge or Firefox can. You can still check what your
        program prints.
      </p>
      <div class="row"><button class="primary" onclick={onoutput}>Check my output</button></div>
    {:else if phase && isChecking}
      <Progress compiler={codeCheck.compiler} {phase} />
    {:else if failure}
      <h2>{failure.title}</h2>
      <p>{failure.message}</p>
      <div class="row"><button class="primary" onclick={() => codeCheck.check()}>Try again</button></div>
    {:else if result}
      {#if codeCheck.isStale}
        <div class="row stale">
          <p><b>Out of date:</b> this is from before your changes.</p>
          <button class="primary" onclick={() => codeCheck.check()}>Check my changes</button>
        </div>
      {/if}
      <Verdict {result} />
    {:else if codeCheck.files.length === 0}
      <h2>Does it follow every rule?</h2>
      <p>
        DiceStep builds your program and chooses its dice, so that every rule is tested, even the rare ones.
      </p>
      <p class="aside">
        Nothing leaves your computer.{isHere ? '' : ` The first check needs a ${size} download.`}
      </p>
    {:else}
      <h2>
        Ready to check {codeCheck.files.length === 1
          ? codeCheck.files[0].name
          : `${codeCheck.files.length} files`}
      </h2>
      {#if isHere === false}
        <p>This needs a compiler. It is saved in your browser, so next time it works offline.</p>
      {/if}
      <div class="row">
        <button class="primary" onclick={() => codeCheck.check()}>
          {isHere ? 'Check my code' : `Download the compiler (${size}) and check`}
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
