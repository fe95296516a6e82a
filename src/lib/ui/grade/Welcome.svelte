<script lang="ts">
  import FilePicker from '../shared/checking/FilePicker.svelte';
  import type { TakeFiles } from '../shared/checking/files.ts';
  import { COMPILER_BYTES, megabytes } from '../shared/compiler/compiler-files.ts';

  const { onfiles }: { onfiles: TakeFiles } = $props();
</script>

<section class="panel" aria-label="Your class">
  <h2>Drop the class’s download here</h2>
  <p>
    Use the zip of all submissions from Canvas, Moodle, Blackboard, Brightspace or Gradescope, just as it
    came. A folder with a folder or a zip for each student works too.
  </p>
  <div class="row"><FilePicker {onfiles} primary /><FilePicker {onfiles} folder /></div>
  <p>
    DiceStep builds each program, tests every rule and gives a mark that you can change. Then it writes each
    student’s feedback and fills in your gradebook.
  </p>
  <p class="aside">
    Nothing leaves this computer. The class stays in this browser until you clear it. The first time, this
    downloads a compiler ({megabytes(COMPILER_BYTES)}).
  </p>
</section>

<style>
  section.panel {
    max-width: 46rem;
    padding: 1.5rem;
    border: 2px dashed var(--outline);
  }
</style>
