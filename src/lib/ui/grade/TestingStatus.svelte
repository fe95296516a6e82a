<!-- @component How far the testing has come, and how the class did. -->
<script lang="ts">
  import { counted, listOf } from '$lib/base/words.ts';
  import { COMPILER_BYTES, megabytes } from '../shared/compiler/compiler-files.ts';
  import { missingFeature } from '../shared/compiler/compiler.svelte.ts';
  import { getClassroom } from './classroom.svelte.ts';

  const classroom = getClassroom();
  const { tester } = classroom;
  const { lines, waiting } = $derived(classroom);
  const missing = missingFeature();
  const done = $derived(lines.length - waiting.length);
  const first = $derived(tester.compilers.at(0));

  const tally = $derived.by(() => {
    const judged = lines.filter(({ automatic }) => automatic.score !== null);
    const count = (verdict: string): number => judged.filter(({ row }) => row.verdict === verdict).length;
    const parts = [
      [count('pass'), 'passes', 'pass'],
      [count('fail'), 'has something to fix', 'have something to fix'],
      [count('compile-error'), 'does not build', 'do not build'],
      [lines.length - judged.length, 'has no automatic mark', 'have no automatic mark'],
    ] as const;
    return listOf(
      parts.filter(([number]) => number > 0).map(([number, one, many]) => counted(number, one, many)),
      'and',
    );
  });
</script>

<div class="row">
  {#if missing}
    <p class="problem" role="alert">
      This browser cannot run the compiler, because it lacks {missing}. A current Chrome, Edge or Firefox can.
    </p>
  {:else if first?.phase === 'downloading'}
    <p><b>Downloading the compiler:</b> {megabytes(first.downloadedBytes)} of {megabytes(COMPILER_BYTES)}</p>
    <progress aria-label="Download" max={COMPILER_BYTES} value={first.downloadedBytes}></progress>
  {:else if tester.isRunning}
    <p><b>Testing:</b> {done} of {lines.length} done</p>
    <progress aria-label="Testing" max={lines.length} value={done}></progress>
  {:else if waiting.length > 0}
    <p role={tester.failure ? 'alert' : 'status'} class={{ problem: tester.failure }}>
      <b>{tester.failure?.title ?? 'Testing was stopped'}.</b>
      {tester.failure?.message ?? `${done} of ${lines.length} are done.`}
    </p>
    <button class="primary" onclick={() => classroom.test()}>Test the other {waiting.length}</button>
  {:else}
    <p role="status"><b>{counted(lines.length, 'student')}:</b> {tally}.</p>
  {/if}
  {#if tester.isRunning}<button onclick={() => classroom.cancel()}>Cancel</button>{/if}
</div>

<style>
  div {
    gap: 0.3rem 0.8rem;
    min-height: 2.125rem;
    font-variant-numeric: tabular-nums;
  }
  progress {
    flex: 1 1 4rem;
  }
</style>
