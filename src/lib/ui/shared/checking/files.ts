import { InputError } from '$lib/base/input-error.ts';
import { quote } from '$lib/base/words.ts';
import type { Entry } from '$lib/code-check/submission/entries.ts';

export interface NamedFile {
  /** With its folders, if it came in one. */
  readonly name: string;
  /** Absent if the browser could not open it. */
  readonly file?: Blob;
}

export type TakeFiles = (files: readonly NamedFile[]) => void;

export const named = (files: Iterable<File>): NamedFile[] =>
  [...files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));

export function entryOfFile({ name, file }: NamedFile, mostBytes?: number): Entry {
  async function read(): Promise<Uint8Array> {
    const buffer = await file
      ?.slice(0, mostBytes)
      .arrayBuffer()
      .catch(() => undefined);
    if (!buffer) throw new InputError(`${quote(name)} could not be opened. Choose it again.`);
    return new Uint8Array(buffer);
  }
  return { path: name, size: file?.size ?? 0, read };
}

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (more.length === 0) return entries.filter(({ name }) => !name.startsWith('.'));
    entries.push(...more);
  }
}

async function filesIn(entry: FileSystemEntry): Promise<NamedFile[]> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isDirectory) {
      const entries = await entriesOf(entry as FileSystemDirectoryEntry);
      return (await Promise.all(entries.map(filesIn))).flat();
    }
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ name, file }];
  } catch {
    return [{ name }];
  }
}

/** The files of a drop, and those inside its folders. Call it during the event: the browser then empties the list. */
export async function droppedFiles({ items }: DataTransfer): Promise<NamedFile[]> {
  const found = [...items].map(async (item): Promise<NamedFile[]> => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) {
      const files = await filesIn(entry);
      return files.length > 0 ? files : [{ name: entry.name, file: new Blob() }];
    }
    const file = item.getAsFile();
    return file ? [{ name: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/** A text box with more than this makes the page sluggish. */
export const MOST_EDITABLE = 100_000;
