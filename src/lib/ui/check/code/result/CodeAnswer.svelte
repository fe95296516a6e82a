<!-- @component The answer, or what stands between the student and it. -->
<script lang="ts">
  import type { Place } from '$lib/cpp/listing.ts';
  import VerdictPanel from '../../VerdictPanel.svelte';
  import { COMPILER_BYTES, megabytes } from '../compiler/compiler-files.ts';
  import Progress from '../compiler/Progress.svelte';
  import type { Workbench } from '../state.svelte.ts';
  import { LOOKS } from './check-status.ts';
  import Verdict from './Verdict.svelte';

  interface Props {
    bench: Workbench;
    onplace: (place: Partial<Place>) => void;
    onoutput: () => void;
  }
  const { bench, onplace, onoutput }: Props = $props();
  const { phase, failure, isHere } = $derived(bench.compiler);
  const result = $derived(bench.examined?.result);
  const isChecking = $derived(phase !== undefined && phase !== 'tracing');
  const size = megabytes(COMPILER_BYTES);
  const tone = $derived.by(() => {
    if (bench.missing || failure) return 'unsure';
    return result && !isChecking && !bench.isStale ? LOOKS[result.verdict].tone : undefined;
  });
</script>

<VerdictPanel {tone}>
  <div class="stack" role="status">
    {#if bench.missing}
      <h2>This browser cannot run the compiler</h2>
      <p>
        It lacks {bench.missing}. A current Chrome, Edge or Firefox can. You can still check what your program
        prints.
      </p>
      <div class="row"><button class="primary" onclick={onoutput}>Check my output</button></div>
    {:else if phase && isChecking}
      <Progress compiler={bench.compiler} {phase} />
    {:else if failure}
      <h2>{failure.title}</h2>
      <p>{failure.message}</p>
      <div class="row"><button class="primary" onclick={() => bench.check()}>Try again</button></div>
    {:else if result}
      {#if bench.isStale}
        <div class="row stale">
          <p><b>Out of date:</b> this is from before your changes.</p>
          <button class="primary" onclick={() => bench.check()}>Check my changes</button>
        </div>
      {/if}
      <Verdict {bench} {result} {onplace} />
    {:else if bench.files.length === 0}
      <h2>Does it follow every rule?</h2>
      <p>
        DiceStep builds your program and chooses its dice, so that every rule is tested, even the rare ones.
      </p>
      <p class="aside">
        Nothing leaves your computer.{isHere ? '' : ` The first check needs a ${size} download.`}
      </p>
    {:else}
      <h2>Ready to check {bench.files.length === 1 ? bench.files[0].name : `${bench.files.length} files`}</h2>
      {#if isHere === false}<p>
          This needs a compiler. It is saved in your browser, so next time it works offline.
        </p>{/if}
      <div class="row">
        <button class="primary" onclick={() => bench.check()}>
          {isHere ? 'Check my code' : `Download the compiler (${size}) and check`}
        </button>
      </div>
    {/if}
  </div>
</VerdictPanel>

<style>
  h2,
  p {
    overflow-wrap: anywhere;
  }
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
