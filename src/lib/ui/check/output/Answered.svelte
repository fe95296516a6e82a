<!-- @component The student's answers that a report rests on. -->
<script lang="ts">
  import { quote } from '$lib/base/words.ts';
  import type { OutputReport } from '$lib/output-check/report.ts';

  const { report, onforget }: { report: OutputReport; onforget: (slot: string) => void } = $props();
</script>

{#if report.answered.length > 0}
  <section class="panel" aria-label="What you told us">
    <h2>What you told us</h2>
    <ul>
      {#each report.answered as { slot, label, line, start, end } (slot)}
        <li>
          <span>{quote(report.lines[line - 1].slice(start, end))} on line {line}: <b>{label}</b></span>
          <button
            class="quiet"
            aria-label="Take back the answer for line {line}"
            onclick={() => onforget(slot)}
          >
            Take back
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 0.75rem;
    align-items: center;
    justify-content: space-between;
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
</style>
