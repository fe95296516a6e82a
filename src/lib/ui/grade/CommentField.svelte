<script lang="ts">
  import { getClassroom, type Line } from './classroom.svelte.ts';

  const { line, placeholder }: { line: Line; placeholder?: string } = $props();
  const classroom = getClassroom();
</script>

<textarea
  aria-label="Comment for {line.student.name}"
  rows="1"
  {placeholder}
  value={line.remark.comment ?? ''}
  oninput={({ currentTarget }) => classroom.remark(line.student.key, { comment: currentTarget.value })}
></textarea>

<style>
  textarea[rows] {
    display: block;
    width: 100%;
    padding: 0.35rem 0.5rem;
    font-family: inherit;
    font-size: 0.92rem;
  }
  @supports (field-sizing: content) {
    textarea[rows] {
      max-height: 6rem;
      resize: none;
      field-sizing: content;
    }
  }
</style>
