<script lang="ts">
  import { named, type TakeFiles } from './files.ts';

  const { onfiles, folder = false }: { onfiles: TakeFiles; folder?: boolean } = $props();

  function pick(field: HTMLInputElement): void {
    const files = named(field.files ?? []);
    // So that the same file, written again by a mended program, can be picked again.
    field.value = '';
    if (files.length > 0) onfiles(files);
  }
</script>

<label class="button">
  {folder ? 'Choose a folder' : 'Choose files'}
  <input
    class="screen-reader-only"
    type="file"
    multiple
    webkitdirectory={folder || undefined}
    onchange={(event) => pick(event.currentTarget)}
  />
</label>
