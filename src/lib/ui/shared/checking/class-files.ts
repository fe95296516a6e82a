// Dropped files, read as a class. Import this only when it is needed: it brings the parser of C++ with it.
import { isNamedBySite } from '$lib/code-check/class/course-sites.ts';
import { groupByStudent, type ClassDownload } from '$lib/code-check/class/download.ts';
import { looksLikeClass } from '$lib/code-check/class/recognise.ts';
import { isZip } from '$lib/code-check/submission/entries.ts';
import { openZip } from '$lib/code-check/submission/zip.ts';
import { entryOfFile, type NamedFile } from './files.ts';

/** The zip or the folder that the files came in, if there was one. */
export function nameOfDrop(files: readonly NamedFile[]): string {
  const [first, ...others] = files.map(({ name }) => name.replace(/\/.*/, ''));
  return others.every((other) => other === first) ? first : '';
}

/** Rejects with InputError. */
export async function classIn(files: readonly NamedFile[]): Promise<ClassDownload> {
  const entries = files.map((file) => entryOfFile(file));
  const [{ path }] = entries;
  const isWrapped = entries.length === 1 && isZip(path) && !isNamedBySite(path);
  return groupByStudent(nameOfDrop(files) || 'Loose files', isWrapped ? await openZip(entries[0]) : entries);
}

/** How many students' work this is, or 0 if it does not look like a class. */
export async function studentsIn(files: readonly NamedFile[]): Promise<number> {
  const download = await classIn(files).catch(() => undefined);
  return download && (await looksLikeClass(download)) ? download.works.length : 0;
}
