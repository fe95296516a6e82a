<!-- @component The one thing that a verdict depends on, answered by a click. -->
<script lang="ts">
  import type { Answer, Question } from '$lib/output-check/report.ts';

  type Props = { question: Question; line: string; onanswer: (answer: Answer) => void };
  const { question, line, onanswer }: Props = $props();
  const id = $props.id();

  const AROUND = 60;
  const { start, end } = $derived(question);
  const before = $derived((start > AROUND ? '…' : '') + line.slice(Math.max(0, start - AROUND), start));
  const after = $derived(line.slice(end, end + AROUND) + (line.length > end + AROUND ? '…' : ''));
</script>

<p>Your program printed this on line {question.line}:</p>
<!-- prettier-ignore -->
<pre><code>{before.trimStart()}<mark>{line.slice(start, end)}</mark>{after}</code></pre>
<p class="message" {id} data-testid="question">{question.text}</p>
<div class="row" role="group" aria-labelledby={id}>
  {#each question.answers as answer (answer.role)}
    <!-- The second click of a double click would answer the next question. -->
    <button onclick={({ detail }) => detail < 2 && onanswer(answer)}>{answer.label}</button>
  {/each}
</div>
<p class="aside">Your answer holds for every line that is worded like this one, in later runs too.</p>

<style>
  pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  mark {
    padding-inline: 0.2rem;
    border-radius: 0.3rem;
    outline: 2px solid var(--edited);
    background: var(--edited-wash);
    color: var(--ink);
    font-weight: 700;
  }
  .message {
    font-weight: 700;
  }
  button {
    text-align: left;
  }
</style>
