<!-- @component A student's mark, which the marker can type over. -->
<script lang="ts">
  import { readPoints } from '$lib/code-check/marks/rubric.ts';
  import { getClassroom, type Line } from './classroom.svelte.ts';

  const { line }: { line: Line } = $props();
  const classroom = getClassroom();
  const { student, mark, automatic } = $derived(line);
  const { override } = $derived(line.remark);
  const isRescaled = $derived(override && mark.score !== null && override.outOf !== mark.maxScore);
  const text = $derived(override && !isRescaled ? override.text : String(mark.score ?? ''));
  const points = $derived(readPoints(override?.text ?? ''));
  const isBlank = $derived(!override?.text.trim());

  const type = (typed: string): void =>
    classroom.remark(student.key, { override: { text: typed, outOf: mark.maxScore } });
  const restore = (): void => classroom.remark(student.key, { override: undefined });
</script>

<div class="mark">
  <span class="line-up">
    <input
      aria-label="Mark for {student.name}"
      aria-invalid={!isBlank && points === undefined}
      class={{ own: override }}
      inputmode="decimal"
      autocomplete="off"
      value={text}
      oninput={({ currentTarget }) => type(currentTarget.value)}
      onfocus={({ currentTarget }) => currentTarget.select()}
      onblur={() => override && (isBlank || (points === automatic.score && !isRescaled)) && restore()}
      onkeydown={(event) => event.stopPropagation()}
    />
    {#if mark.maxScore !== null}<span>of {mark.maxScore}</span>{/if}
  </span>
  {#if (mark.score ?? 0) > (mark.maxScore ?? Infinity)}<small class="problem">Above full marks</small>{/if}
  <!-- Tab must go on to the comment, or its first space would press one of these. Typing or emptying the box does the same. -->
  {#if override?.isOutdated}
    <button
      class="quiet"
      tabindex="-1"
      onclick={() => classroom.remark(student.key, { override: { ...override, isOutdated: false } })}
    >
      Keep my mark
    </button>
  {/if}
  {#if override && automatic.score !== null}
    <button class="quiet" tabindex="-1" onclick={restore}>Go back to {automatic.score}</button>
  {/if}
</div>

<style>
  .mark {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: center;
    white-space: nowrap;
  }
  input {
    width: 3.9rem;
    padding-inline: 0.35rem;
    font-weight: 700;
    text-align: right;
  }
  .own {
    background: var(--edited-wash);
  }
  button {
    min-height: 1.5rem;
    padding: 0;
    font-size: 0.85rem;
  }
</style>
