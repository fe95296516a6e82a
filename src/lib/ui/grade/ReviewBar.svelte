<!-- @component Above one student's code: the way back, their mark and their comment. -->
<script lang="ts">
  import { feedbackText } from '$lib/code-check/marks/feedback.ts';
  import Dialog from '../shared/Dialog.svelte';
  import Prose from '../shared/Prose.svelte';
  import { getClassroom, type Line } from './classroom.svelte.ts';
  import CommentField from './CommentField.svelte';
  import MarkField from './MarkField.svelte';
  import { styleOfLine } from './table-view.svelte.ts';

  interface Props {
    line: Line;
    /** The students' numbers, as the table has them. */
    order: readonly number[];
    /** With no number, it goes back to the class. */
    onopen: (number?: number) => void;
  }
  const { line, order, onopen }: Props = $props();
  const classroom = getClassroom();
  const place = $derived(order.indexOf(line.enrolled.number));
  const reason = $derived(line.isUntested ? undefined : (line.mark.problem ?? line.mark.review));
  let showsFeedback = $state(false);
</script>

<header class="toolbar checker">
  <button aria-label="Back to the class" onclick={() => onopen()}>← Back <span>to the class</span></button>
  <h2>{line.student.name}</h2>
  <div class="line-up">
    <button disabled={place <= 0} onclick={() => onopen(order[place - 1])} aria-label="Previous student">
      Previous
    </button>
    <button
      disabled={place >= order.length - 1}
      onclick={() => onopen(order[place + 1])}
      aria-label="Next student"
    >
      Next
    </button>
  </div>
  <div class="row marking">
    <b>Mark</b>
    <MarkField {line} />
    <div class="comment"><CommentField {line} placeholder="Add a comment for this student" /></div>
    <button onclick={() => (showsFeedback = true)}>Their feedback</button>
  </div>
  {#if reason && reason !== line.row.message}
    <p class="unsure"><b class="accent">{styleOfLine(line).headline}.</b> <Prose text={reason} /></p>
  {/if}
</header>

{#if showsFeedback}
  <Dialog title="What {line.student.name} will read" onclose={() => (showsFeedback = false)}>
    <pre>{feedbackText(line, classroom.scheme)}</pre>
  </Dialog>
{/if}

<style>
  header {
    gap: 0.3rem 0.8rem;
  }
  header h2 {
    flex: 1 1 6rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .marking,
  p {
    flex: 1 1 100%;
  }
  .comment {
    flex: 1 1 10rem;
    min-width: 0;
  }
  p {
    padding: 0.2rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--wash);
    font-size: 0.92rem;
  }
  pre {
    font-size: 0.88rem;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  @media (max-width: 699px) {
    header {
      column-gap: 0.4rem;
      padding-inline: 0.5rem;
    }
    header h2 {
      flex-basis: 4rem;
      font-size: 1rem;
    }
    button span {
      display: none;
    }
    .comment {
      order: 1;
      flex-basis: 100%;
    }
  }
</style>
