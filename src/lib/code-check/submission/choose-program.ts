// A project folder often holds more than the program: copies, a template's main, last week's assignment.
import { baseName, cleanPath, commonFolder, folderOf, stemOf } from '../../base/paths.ts';
import { shortListOf } from '../../base/words.ts';
import { includesIn } from '../../cpp/includes.ts';
import { definesMain, syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import { isHeader } from './entries.ts';
import type { CodeNote } from './submission.ts';

/** As in `Die - Copy (2).cpp`, `Die (1).cpp`, `Die-1.cpp` and `Die_old.cpp`. */
const COPY_MARK =
  /(?:[ _.-]{1,3}(?:copy|old|backup|bak|orig)(?: ?\(?\d+\)?)?| ?\(\d+\)|[ -]\d{1,2})(?=\.[^./]+$)/i;
const MOST_NAMED = 6;

const keyOf = (path: string): string => baseName(cleanPath(path)).toLowerCase();
const includedBy = (files: readonly SourceText[]): Set<string> =>
  new Set(files.flatMap(includesIn).map(({ name }) => keyOf(name)));

export function leftOutNote(names: readonly string[], why: string): CodeNote[] {
  const message = `Left out ${shortListOf(names, MOST_NAMED)}: ${why}.`;
  return names.length > 0 ? [{ id: 'left-out', message }] : [];
}

/** How much a file with a `main` looks like the one that was meant. Pig is where students start, so it yields. */
export function likeness(file: SourceText): number {
  const [{ name }, { code }] = [file, syntaxOf(file)];
  const usesOwnHeader = includesIn(file).some((one) => one.quoted && !/pch|stdafx/i.test(one.name));
  const signs: readonly (readonly [boolean, number])[] = [
    [/rand|roll|dice|die\b/i.test(code) || usesOwnHeader, 16],
    [!/\b(hold|take)_?turn\b/i.test(code) && !/pig/i.test(baseName(name)), 8],
    [!/test|scratch|example|sample|starter/i.test(name), 4],
    [/^dice_?game$/i.test(stemOf(name)) || /playerVSplayer/i.test(code), 2],
  ];
  return signs.reduce((sum, [shown, weight]) => sum + (shown ? weight : 0), 0);
}

/** The files of one program, and a note for whatever was left out or renamed. */
export function chooseProgram(all: readonly SourceText[]): { files: SourceText[]; notes: CodeNote[] } {
  let files = [...all];
  const notes: CodeNote[] = [];
  const leaveOut = (isUnwanted: (file: SourceText) => boolean, why: string): void => {
    const unwanted = files.filter(isUnwanted);
    files = files.filter((file) => !unwanted.includes(file));
    const names = unwanted.map(({ name }) => name);
    notes.push(...leftOutNote(names, why));
  };

  const included = includedBy(files);
  const isCopy = ({ name }: SourceText): boolean => COPY_MARK.test(name) && !included.has(keyOf(name));
  const originalOf = ({ name }: SourceText): string => name.replace(COPY_MARK, '');
  const mains = files
    .filter((file) => !isHeader(file.name) && definesMain(file))
    .map((file) => ({ file, score: likeness(file) + Number(!COPY_MARK.test(file.name)) }))
    .sort((a, b) => b.score - a.score || b.file.text.length - a.file.text.length)
    .map(({ file }) => file);
  const [main, ...others] = mains;
  leaveOut(
    (file) => file !== main && isCopy(file) && all.some(({ name }) => name === originalOf(file)),
    'taken for a spare copy',
  );

  if (main) {
    const needed = includedBy([main]);
    const isInOtherProject = ({ name }: SourceText): boolean =>
      others.some(
        (other) => name.startsWith(folderOf(other.name)) && !main.name.startsWith(folderOf(other.name)),
      );
    // A class's own file cannot be spared, so a main in there is left for the linker to report.
    const isNeeded = ({ name }: SourceText): boolean =>
      [...included].some((header) => stemOf(header) === stemOf(keyOf(name))) &&
      !files.some((file) => file.name !== name && keyOf(file.name) === keyOf(name)) &&
      stemOf(keyOf(name)) !== 'main';
    const nearness = ({ name }: SourceText): number =>
      commonFolder([name, main.name]).length - name.split('/').length / 1000;
    const why = `a program has one main, and the one in ${main.name} was taken`;
    leaveOut(
      (file) =>
        (isInOtherProject(file) && !needed.has(keyOf(file.name))) ||
        (others.includes(file) && !isNeeded(file)),
      why,
    );
    leaveOut(
      (file) =>
        files.some((twin) => keyOf(twin.name) === keyOf(file.name) && nearness(twin) > nearness(file)),
      `a file of the same name lies nearer to ${main.name}`,
    );
  }

  // A browser or a course site numbers a file that it has seen before.
  for (const [index, file] of files.entries()) {
    const name = originalOf(file);
    if (
      !isCopy(file) ||
      !/( ?\(\d+\)|-\d+)\.\w+$/.test(file.name) ||
      files.some((other) => other.name === name)
    )
      continue;
    files[index] = { ...file, name };
    notes.push({ id: 'renamed', message: `${baseName(file.name)} was read as ${baseName(name)}.` });
  }
  return { files, notes };
}
