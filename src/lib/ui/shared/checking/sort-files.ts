// Tells a program from what programs printed, going by the files' names.
import { baseName, cleanPath } from '$lib/base/paths.ts';
import { isSource, isToolLeftover, isWorthReading, isSmallZip } from '$lib/code-check/submission/entries.ts';
import type { Entry } from '$lib/code-check/submission/entries.ts';
import { MOST_BYTES } from '$lib/output-check/report.ts';
import { entryOfFile, type NamedFile } from './files.ts';

export interface SortedFiles {
  /** Source files and archives that hold any, as they were given. */
  readonly code: readonly NamedFile[];
  /** With those inside a zip taken out of it. */
  readonly outputs: readonly NamedFile[];
  /** How many source files or inner archives `code` holds. */
  readonly sources: number;
}

const PRINTED = /\.(txt|text|log|out)$/i;
const PART_OF_A_PROJECT = /^(CMake.*|read_?me.*|licen[cs]e.*|a\.out|.*\.FileListAbsolute\.txt)$/i;
const BUILD_FOLDER = /(^|\/)(x64|x86|Debug|Release|obj|bin|build)\//i;

function isOutput(path: string): boolean {
  const isATools = isToolLeftover(path) || BUILD_FOLDER.test(cleanPath(path));
  return PRINTED.test(path) && !isSource(path) && !isATools && !PART_OF_A_PROJECT.test(baseName(path));
}

/** What is wrong with a zip or an entry is reported by the checker that is given it. */
async function entriesOf(given: NamedFile): Promise<Entry[] | undefined> {
  const zip = entryOfFile(given);
  if (!isSmallZip(zip)) return undefined;
  return (await import('$lib/code-check/submission/zip.ts')).openZip(zip);
}

/** All that the outputs in one zip may unpack to. */
const MOST_UNPACKED = 40 * MOST_BYTES;

/** Beside source, a file with no ending is more likely the built program. */
async function outputsIn(entries: readonly Entry[], hasSource: boolean): Promise<NamedFile[]> {
  const outputs: NamedFile[] = [];
  let room = MOST_UNPACKED;
  for (const { path, size, read } of entries) {
    if (!isOutput(!hasSource && /(^|\/)[^./]+$/.test(path) ? `${path}.txt` : path)) continue;
    const bytes = (room -= size) < 0 ? undefined : await read().catch(() => undefined);
    outputs.push({ name: cleanPath(path), file: bytes && new Blob([bytes.slice()]) });
  }
  return outputs;
}

export async function sortFiles(files: readonly NamedFile[]): Promise<SortedFiles> {
  const [code, outputs]: NamedFile[][] = [[], []];
  let sources = 0;
  for (const file of files) {
    const entries = await entriesOf(file).catch(() => undefined);
    const held = (entries?.map(({ path }) => path) ?? [file.name]).filter(isWorthReading).length;
    sources += held;
    if (held > 0) code.push(file);
    outputs.push(...(entries ? await outputsIn(entries, held > 0) : isOutput(file.name) ? [file] : []));
  }
  return { code, outputs, sources };
}
