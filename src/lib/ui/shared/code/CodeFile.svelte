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

  const BLOCK = 8;

  // A line depends on its own slot and not on the step, so a step visits only the lines that it marks.
  const slots = $derived(lines.map(() => new Slot()));
  $effect.pre(() => {
    for (const [index, slot] of slots.entries()) slot.marks = shown ? marksOn(index + 1) : undefined;
  });
</script>

<div class={['file', { shown }]} aria-hidden={!shown}>
  {#each { length: Math.ceil(lines.length / BLOCK) }, block (block)}
    <div class="block">
      {#each lines.slice(block * BLOCK, (block + 1) * BLOCK) as line, offset (line)}
        {const index = $derived(block * BLOCK + offset)}
        <CodeLine {line} number={index + 1} marks={slots[index].marks} />
      {/each}
    </div>
  {/each}
</div>

<style>
  /* The browser reuses the painting of a contained block. One to a line would be too many to compose. */
  .block {
    contain: content;
  }
  /* Every file stays built, and where possible laid out, so that a step into another is quick. */
  .file:not(.shown) {
    display: none;
    @supports (content-visibility: hidden) {
      display: block;
      content-visibility: hidden;
    }
  }
</style>
