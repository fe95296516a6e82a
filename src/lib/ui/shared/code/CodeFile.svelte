<script lang="ts" module>
  class Slot {
    marks: LineMarks | undefined = $state.raw();
  }
</script>

<script lang="ts">
  import type { SourceLine } from '$lib/cpp/listing.ts';
  import CodeLine from './CodeLine.svelte';
  import type { LineMarks } from './line-marks.ts';

  interface Props {
    lines: readonly SourceLine[];
    shown: boolean;
    marksOn: (line: number) => LineMarks | undefined;
  }
  const { lines, shown, marksOn }: Props = $props();

  // A line depends on its own slot and not on the step, so a step visits only the lines that it marks.
  const slots = $derived(lines.map(() => new Slot()));
  $effect.pre(() => {
    for (const [index, slot] of slots.entries()) slot.marks = shown ? marksOn(index + 1) : undefined;
  });
</script>

<div class={{ shown }} aria-hidden={!shown}>
  {#each lines as line, index (line)}<CodeLine {line} number={index + 1} marks={slots[index].marks} />{/each}
</div>

<style>
  /* Every file stays built, and where possible laid out, so that a step into another is quick. */
  div:not(.shown) {
    display: none;
    @supports (content-visibility: hidden) {
      display: block;
      content-visibility: hidden;
    }
  }
</style>
