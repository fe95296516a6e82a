<script lang="ts">
  import { named, type TakeFiles } from './files.ts';

  type Props = { onfiles: TakeFiles; label?: string } & Partial<
    Record<'folder' | 'single' | 'primary', boolean>
  >;
  const { onfiles, label, folder, single, primary }: Props = $props();

  function pick(field: HTMLInputElement): void {
    const files = named(field.files ?? []);
    // So that the same file, written again by a mended program, can be picked again.
    field.value = '';
    if (files.length > 0) onfiles(files);
  }
</script>

<label class={['button', { primary }]}>
  {label ?? (folder ? 'Choose a folder' : 'Choose files')}
  <input
    class="screen-reader-only"
    type="file"
    multiple={!single}
    webkitdirectory={folder || undefined}
    onchange={(event) => pick(event.currentTarget)}
  />
</label>
