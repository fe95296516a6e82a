// Canvas adds -1, -2 and so on to a name that it has seen before, but lab-1.h may be the student's own name.
// Only the code can tell which.
import { baseName } from '../../base/paths.ts';
import { includesIn } from '../../cpp/includes.ts';
import { functionsIn } from '../../cpp/source-facts.ts';
import { definesMain, type SourceText } from '../../cpp/syntax.ts';
import { leftOutNote, likeness } from '../submission/choose-program.ts';
import { isHeader, type Entry } from '../submission/entries.ts';
import { MOST_SOURCE_BYTES, peekAt } from '../submission/intake.ts';
import type { CodeNote } from '../submission/submission.ts';

const LAST_MARK = /-(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\d{1,3})(?=(\.\w+)?\.[\w+]+$)/;

/** The name as it is, and then with each mark taken off in turn. */
function namesItMayHaveHad(name: string): string[] {
  const shorter = name.replace(LAST_MARK, '');
  return shorter === name ? [name] : [name, ...namesItMayHaveHad(shorter)];
}

interface Upload {
  readonly entry: Entry;
  readonly file: SourceText;
}

/** Files that define different functions are parts of one program. */
function areVersions({ file: one }: Upload, { file: other }: Upload): boolean {
  const [some, others] = [one, other].map((file) => functionsIn(file).map(({ name }) => name));
  const isBlank = some.length === 0 || others.length === 0;
  return isHeader(one.name) || isBlank || some.some((name) => others.includes(name));
}

/** The later one counts, unless it is plainly another exercise. Both are judged under one name, or Canvas's mark would count against it. */
function outranks(earlier: Upload, later: Upload): boolean {
  const [one, other] = [earlier.file, { ...later.file, name: earlier.file.name }];
  return definesMain(one) && definesMain(other) && likeness(one) > likeness(other);
}

/** `entries` are in the order in which they were uploaded. */
export async function withOwnNames(
  entries: readonly Entry[],
): Promise<{ entries: Entry[]; notes: CodeNote[] }> {
  const uploads = await Promise.all(
    entries.map(async (entry) => ({ entry, file: await peekAt(entry, MOST_SOURCE_BYTES / entries.length) })),
  );
  const keyOf = (name: string): string => name.toLowerCase().replace(/\.txt$/, '');
  const included = new Set(
    uploads.flatMap(({ file }) => includesIn(file)).map(({ name }) => keyOf(baseName(name))),
  );
  function ownName({ entry }: Upload): string {
    const names = namesItMayHaveHad(entry.path);
    return names.find((name) => included.has(keyOf(name))) ?? names[names.length - 1];
  }
  const areNamesakes = (one: Upload, other: Upload): boolean => keyOf(ownName(one)) === keyOf(ownName(other));

  let kept: Upload[] = [];
  const notes: CodeNote[] = [];
  for (const upload of uploads) {
    const rivals = kept.filter((other) => areNamesakes(other, upload) && areVersions(other, upload));
    const better = rivals.find((rival) => outranks(rival, upload));
    if (better) {
      notes.push(...leftOutNote([upload.entry.path], `${better.entry.path} looks more like the assignment`));
      continue;
    }
    const paths = rivals.map(({ entry }) => entry.path);
    notes.push(...leftOutNote(paths, `${upload.entry.path} was handed in later`));
    kept = [...kept.filter((other) => !rivals.includes(other)), upload];
  }
  const isAlone = (upload: Upload): boolean =>
    !kept.some((other) => other !== upload && areNamesakes(other, upload));
  return {
    entries: kept.map((upload) =>
      isAlone(upload) ? { ...upload.entry, path: ownName(upload) } : upload.entry,
    ),
    notes,
  };
}
