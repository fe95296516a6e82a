// Tells a program from what programs printed, going by the files' names.
import { InputError } from '$lib/base/input-error.ts';
import {
  baseName,
  cleanPath,
  isSource,
  isToolLeftover,
  isWorthReading,
  isZip,
  MOST_ZIP_BYTES,
  type Entry,
} from '$lib/code-check/submission/entries.ts';
import { MOST_BYTES } from '$lib/base/text.ts';
import type { NamedFile } from './files.ts';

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
const BUILD_FOLDER = /^(x64|x86|Debug|Release|obj|bin|build)$/i;

function isOutput(path: string): boolean {
  const isATools = cleanPath(path)
    .split('/')
    .some((part) => isToolLeftover(part) || BUILD_FOLDER.test(part));
  return PRINTED.test(path) && !isSource(path) && !isATools && !PART_OF_A_PROJECT.test(baseName(path));
}

/** What is wrong with a zip or an entry is reported by the checker that is given it. */
function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

async function entriesOf({ name, file }: NamedFile): Promise<Entry[] | undefined> {
  if (!file || !isZip(name) || file.size > MOST_ZIP_BYTES) return undefined;
  const [{ openZip }, buffer] = await Promise.all([import('$lib/code-check/submission/zip.ts'), file.arrayBuffer()]);
  return unlessDamaged(() => openZip({ path: name, bytes: new Uint8Array(buffer) }));
}

/** All that the outputs in one zip may unpack to. */
const MOST_UNPACKED = 40 * MOST_BYTES;

/** Beside source, a file with no ending is more likely the built program. */
function outputsIn(entries: readonly Entry[], hasSource: boolean): NamedFile[] {
  let room = MOST_UNPACKED;
  return entries
    .filter(({ path }) => isOutput(!hasSource && /(^|\/)[^./]+$/.test(path) ? `${path}.txt` : path))
    .map((entry) => {
      const bytes = (room -= entry.size ?? 0) < 0 ? undefined : unlessDamaged(() => entry.bytes);
      return { name: cleanPath(entry.path), file: bytes && new Blob([bytes.slice()]) };
    });
}

export async function sortFiles(files: readonly NamedFile[]): Promise<SortedFiles> {
  const [code, outputs]: NamedFile[][] = [[], []];
  let sources = 0;
  for (const file of files) {
    const entries = await entriesOf(file).catch(() => undefined);
    const held = (entries?.map(({ path }) => path) ?? [file.name]).filter(isWorthReading).length;
    sources += held;
    if (held > 0) code.push(file);
    outputs.push(...(entries ? outputsIn(entries, held > 0) : isOutput(file.name) ? [file] : []));
  }
  return { code, outputs, sources };
}
