<!-- @component Stands between a drop and its page, and offers a whole class's code to the page that marks it. -->
<script lang="ts">
  import { isWorthReading } from '$lib/code-check/submission/entries.ts';
  import Dialog from '../Dialog.svelte';
  import type { NamedFile, TakeFiles } from './files.ts';
  import { handOver } from './hand-over.ts';

  /** `onfiles` is given whatever is not a class. */
  const { onfiles }: { onfiles: TakeFiles } = $props();
  let offer: { files: readonly NamedFile[]; count: number } | undefined = $state.raw();

  export async function take(files: readonly NamedFile[]): Promise<void> {
    const holdsCode = files.some(({ name }) => isWorthReading(name));
    const reader = holdsCode && (await import('./class-files.ts').catch(() => undefined));
    const count = reader ? await reader.studentsIn(files) : 0;
    if (count > 0) offer = { files, count };
    else onfiles(files);
  }

  function decline(files: readonly NamedFile[]): void {
    offer = undefined;
    onfiles(files);
  }
</script>

{#if offer}
  {const { files, count } = $derived(offer)}
  <Dialog title="This looks like a class" onclose={() => (offer = undefined)}>
    <p>These files seem to be the work of {count} students. DiceStep can test each one’s code and mark it.</p>
    <div class="row">
      <button class="primary" onclick={() => handOver({ to: 'class', files })}>Mark the class</button>
      <button onclick={() => decline(files)}>No, it is one person’s work</button>
    </div>
  </Dialog>
{/if}
