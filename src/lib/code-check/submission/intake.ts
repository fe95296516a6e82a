// From whatever was handed in to one program's source files.
import { InputError } from '../../base/input-error.ts';
import { baseName, cleanPath, commonFolder } from '../../base/paths.ts';
import { readText } from '../../base/text.ts';
import { quote } from '../../base/words.ts';
import { includesIn } from '../../cpp/includes.ts';
import { definesMain, type SourceText } from '../../cpp/syntax.ts';
import { addUp } from '../../dice/source.ts';
import { chooseProgram, leftOutNote } from './choose-program.ts';
import { isHeader, isOtherArchive, isSource, isWorthReading, isZip, MOST_ZIP_BYTES } from './entries.ts';
import type { Entry } from './entries.ts';
import { splitPasted } from './pasted.ts';
import type { CodeNote, Submission } from './submission.ts';
import { openZip } from './zip.ts';

const MEGABYTE = 1024 * 1024;
export const MOST_SOURCE_FILES = 200;
export const MOST_SOURCE_BYTES = 2 * MEGABYTE;
const MOST_ZIP_DEPTH = 2;
/** A student may give a folder such a name too, so it is left out only if there is source elsewhere. */
const SPARE_FOLDER = /(^|\/)(x64|x86|Win32|Debug|Release|obj|bin|build|out|old|backups?( ?\d+)?|bak)\//i;
export const isSpareFolder = (path: string): boolean => SPARE_FOLDER.test(path);

const totalSize = (entries: readonly Entry[]): number => addUp(entries.map(({ size }) => size));

function refuseIfTooLarge(count: number, bytes: number): void {
  const advice = "Give only your program's own files.";
  if (count > MOST_SOURCE_FILES)
    throw new InputError(`This has ${count} source files, and the limit is ${MOST_SOURCE_FILES}. ${advice}`);
  if (bytes > MOST_SOURCE_BYTES)
    throw new InputError(
      `This has ${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB of source, and the limit is ${MOST_SOURCE_BYTES / MEGABYTE} MB. ${advice}`,
    );
}

const withLf = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r{1,2}\n|\r/g, '\n');

async function toText(path: string, entry: Entry): Promise<SourceText> {
  const read = readText(await entry.read());
  if ('text' in read)
    return { name: path.replace(/\.txt$/i, ''), text: /\S/.test(read.text) ? withLf(read.text) : '' };
  throw new InputError(
    `${quote(baseName(path))} is ${read.kind}, not source code. Save it as plain text from your editor.`,
  );
}

async function readSources(entries: readonly Entry[], notes: CodeNote[]): Promise<SourceText[]> {
  const sources = entries.filter(({ path }) => isSource(path));
  const top = commonFolder(sources.map(({ path }) => path));
  const isSpare = ({ path }: Entry): boolean => isSpareFolder(path.slice(top.length));
  const spare = new Set(
    sources.some((entry) => !isSpare(entry) && !isHeader(entry.path)) ? sources.filter(isSpare) : [],
  );
  const wanted = sources.filter((entry) => !spare.has(entry));
  refuseIfTooLarge(wanted.length, totalSize(wanted));
  const spareNames = [...spare].map(({ path }) => path.slice(top.length));
  notes.push(...leftOutNote(spareNames, 'in a build or backup folder'));

  const files = new Map<string, SourceText>();
  // Die.cpp goes ahead of Die.cpp.txt.
  for (const entry of wanted.sort((a, b) => (a.path < b.path ? -1 : 1))) {
    const file = await toText(entry.path.slice(top.length), entry);
    const first = files.get(file.name);
    if (first) {
      if (first.text !== file.text) notes.push(...leftOutNote([entry.path], `there is another ${file.name}`));
      continue;
    }
    files.set(file.name, file);
    if (/\.txt$/i.test(entry.path))
      notes.push({
        id: 'renamed',
        message: `${baseName(entry.path)} was read as ${baseName(file.name)}. A grader may refuse the .txt.`,
      });
  }
  return [...files.values()];
}

function isWholeProgram(files: readonly SourceText[]): boolean {
  const names = new Set(files.map(({ name }) => baseName(name).toLowerCase()));
  const includes = files.flatMap(includesIn);
  return (
    files.some(definesMain) &&
    files.some(({ text }) => /rand/.test(text)) &&
    includes.every(({ name, quoted }) => !quoted || names.has(baseName(cleanPath(name)).toLowerCase()))
  );
}

const worthReading = (entries: readonly Entry[], folder: string = ''): Entry[] =>
  entries
    .filter(({ path }) => isWorthReading(path))
    .map((entry) => ({ ...entry, path: folder + cleanPath(entry.path) }));

function whyNoSource(entries: readonly Entry[]): string {
  const archive = entries.find(({ path }) => isOtherArchive(path));
  if (archive)
    return `${quote(baseName(archive.path))} cannot be opened here. Make a .zip, or give the files themselves.`;
  if (entries.some(({ path }) => isZip(path)))
    return 'This has a zip within a zip within a zip. Unpack it first.';
  return 'There is no C or C++ source here. Give the .cpp, .c and .h files, their folder or a zip of them.';
}

/** Loose files, a folder's files or a zip, as one student's program. Throws InputError. */
export async function gatherSubmission(name: string, given: readonly Entry[]): Promise<Submission> {
  let entries = worthReading(given);
  for (let depth = 0; ; depth++) {
    const notes: CodeNote[] = [];
    const found = await readSources(entries, notes);
    const zips = entries.filter(({ path }) => isZip(path));
    // A zip beside a whole program is usually a copy of it, made for handing in.
    if (zips.length > 0 && depth < MOST_ZIP_DEPTH && !isWholeProgram(found)) {
      if (totalSize(zips) > MOST_ZIP_BYTES)
        throw new InputError(`The zip is over ${MOST_ZIP_BYTES / MEGABYTE} MB. Zip only the source files.`);
      const unpack = async (entry: Entry): Promise<Entry[]> =>
        isZip(entry.path)
          ? worthReading(await openZip(entry), `${entry.path.slice(0, -'.zip'.length)}/`)
          : [entry];
      entries = (await Promise.all(entries.map(unpack))).flat();
      continue;
    }
    if (!found.some(({ text }) => /\S/.test(text)))
      throw new InputError(
        found.length > 0
          ? 'The source files are empty. Save them in your editor first.'
          : whyNoSource(entries),
      );
    const archives = entries.filter(({ path }) => !isSource(path)).map(({ path }) => baseName(path));
    const chosen = chooseProgram(found);
    const top = commonFolder(chosen.files.map((file) => file.name));
    return {
      name,
      files: chosen.files.map((file) => ({ ...file, name: file.name.slice(top.length) })),
      notes: [...notes, ...leftOutNote(archives, 'the source beside it was used'), ...chosen.notes],
    };
  }
}

/** Pasted source: one file, or several that each stand under their name. Throws InputError. */
export function submissionFromText(pasted: string): Submission {
  refuseIfTooLarge(1, new TextEncoder().encode(pasted).length);
  const text = withLf(pasted);
  if (!/\S/.test(text)) throw new InputError('This is empty. Paste your C or C++ source code.');
  if (!/[;{#]/.test(text))
    throw new InputError('This does not look like C or C++. Paste the source code, not what it prints.');
  const files = splitPasted(text);
  refuseIfTooLarge(files.length, 0);
  return { name: 'Pasted code', files, notes: [] };
}

/** A file that is named outright may be source under any name, such as `game.txt`. */
export async function gatherFile(name: string, file: Entry): Promise<Submission> {
  if (!isWorthReading(file.path) && file.size <= MOST_SOURCE_BYTES) {
    const decoded = readText(await file.read());
    if ('text' in decoded && definesMain({ name, text: decoded.text }))
      return { ...submissionFromText(decoded.text), name };
  }
  return gatherSubmission(name, [file]);
}

/** For a first look. What cannot be read as source has no text here, and is reported when it is gathered. */
export async function peekAt(
  { path, size, read }: Entry,
  mostBytes: number = MOST_SOURCE_BYTES,
): Promise<SourceText> {
  const decoded = readText((isSource(path) && size <= mostBytes && (await read().catch(() => ''))) || '');
  return { name: path, text: 'text' in decoded ? decoded.text : '' };
}
