// A course site's bulk download, or a folder for each student, sorted by student.
import { groupBy } from '../../base/collections.ts';
import { baseName, cleanPath, commonFolder } from '../../base/paths.ts';
import { inNaturalOrder, listOf, shortListOf } from '../../base/words.ts';
import { leftOutNote } from '../submission/choose-program.ts';
import { FOLDER_ENTRY, isFolder, isHeader, isSmallZip, isSource } from '../submission/entries.ts';
import { isToolLeftover, isWorthReading, type Entry } from '../submission/entries.ts';
import type { CodeNote } from '../submission/submission.ts';
import { openZip } from '../submission/zip.ts';
import { filerBySite, isNamedBySite, UNKNOWN_TIME, type Filed } from './course-sites.ts';
import { GRADESCOPE_METADATA, readSubmitters, type Submitter } from './gradescope-export.ts';
import { EARLIER_FILES, UNSURE_FILES, type StudentWork } from './student.ts';

export interface ClassDownload {
  readonly works: readonly StudentWork[];
  /** On files that are nobody's. */
  readonly notes: readonly string[];
}

type FiledEntry = Filed & { readonly entry: Entry };

const PROJECT_FOLDER = /^(src|source|include|headers)\//i;
const MOST_NAMED = 6;

/** A folder stands for itself, so that a student whose folder is empty gets a row. */
function visible(entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ path }) => !isToolLeftover(path))
    .map((entry) => ({ ...entry, path: cleanPath(entry.path.replace(/[\\/]$/, `/${FOLDER_ENTRY}`)) }));
}

const withoutFolder = (entries: readonly Entry[], folder: string): Entry[] =>
  entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }));

interface Unwrapped {
  readonly entries: readonly Entry[];
  readonly name: string;
  /** What lay beside the wrapping. */
  readonly strays: readonly string[];
}

/** Goes down through folders and a zip that only wrap the class. */
async function unwrapped(
  given: readonly Entry[],
  name: string,
  strays: readonly string[] = [],
  isInZip: boolean = false,
): Promise<Unwrapped> {
  const entries = visible(given);
  const wanted = entries.filter(({ path }) => isWorthReading(path));
  const first = wanted.at(0) ?? entries.find(({ path }) => path.includes('/'));
  const beside = (prefix: string): string[] => [
    ...strays,
    ...entries.map(({ path }) => path).filter((path) => !path.startsWith(prefix)),
  ];
  if (!first || entries.some(({ path }) => isNamedBySite(path))) return { entries, name, strays };
  if (!isInZip && wanted.length === 1 && isSmallZip(first)) {
    // A damaged zip is reported later, in its student's row.
    const inner = await unwrapped(await openZip(first).catch(() => []), name, beside(first.path), true);
    if (inner.entries.some(({ path }) => isNamedBySite(path))) return inner;
  }
  const [folder] = /^[^/]+\//.exec(first.path) ?? [];
  const isOnlyFolder =
    folder &&
    entries.every(({ path }) => path.startsWith(folder) || (!path.includes('/') && !isWorthReading(path)));
  return isOnlyFolder && !PROJECT_FOLDER.test(folder)
    ? unwrapped(withoutFolder(entries, folder), folder.slice(0, -1), beside(folder), isInZip)
    : { entries, name, strays };
}

/** For paths that no site has named. `wholeName` is given to files that are all one program. */
function filerByFolder(
  paths: readonly string[],
  wholeName: string,
  isWrapped: boolean,
): (path: string) => Filed | undefined {
  const loose = paths.filter((path) => !path.includes('/') && isSource(path));
  const areOneProgram =
    loose.some(isHeader) ||
    paths.some((path) => PROJECT_FOLDER.test(path)) ||
    (loose.length === 1 && isWrapped);
  return (path) => {
    if (PROJECT_FOLDER.test(path) || (areOneProgram && loose.includes(path)))
      return { name: wholeName, path };
    const [, folder, rest] = /^([^/]+)\/(.+)$/.exec(path) ?? [];
    if (folder) return { name: folder, path: rest };
    return isWorthReading(path) ? { name: path.replace(/\.\w+(\.txt|\.gz)?$/i, ''), path } : undefined;
  };
}

const inOrder = (a: Filed, b: Filed): number =>
  inNaturalOrder(a.attempt ?? a.upload ?? '', b.attempt ?? b.upload ?? '') || inNaturalOrder(a.path, b.path);

/** `files` are one student's, the earliest first. */
function attemptNotes(files: readonly Filed[]): CodeNote[] {
  const attempts = [...groupBy(files, ({ attempt }) => attempt ?? '')];
  const [latest, used] = attempts[attempts.length - 1];
  const left = attempts.slice(0, -1).flatMap(([, older]) => older.map(({ path }) => path).filter(Boolean));
  const time = latest.replace(UNKNOWN_TIME, '');
  if (left.length === 0) return [];
  if (time !== latest) {
    const message = `There are several attempts, and their dates could not be read. The one of ${time} was tested.`;
    return [{ id: UNSURE_FILES, message }];
  }
  const [note] = leftOutNote([...new Set(left)], `only the latest attempt counts, which is that of ${time}`);
  // Some students hand in a file at a time, and then no attempt is a whole program.
  const mayBeNeeded = left.some((path) => isSource(path) && !used.some((file) => file.path === path));
  return [{ ...note, id: mayBeNeeded ? EARLIER_FILES : note.id }];
}

function workOf(key: string, files: readonly FiledEntry[], submitters?: readonly Submitter[]): StudentWork {
  const { site, name, id = null, attempt, upload, isLate, feedbackPath } = files[files.length - 1];
  const names = submitters?.length
    ? listOf(
        submitters.map((one) => one.name),
        'and',
      )
    : name;
  return {
    student: { key, name: names, id, site, feedbackPath, handedIn: attempt ?? upload, isLate, submitters },
    entries: files
      .filter((file) => file.attempt === attempt && file.path)
      .map(({ entry, path }) => ({ ...entry, path })),
    notes: attemptNotes(files),
  };
}

/** Blackboard begins every name with the assignment's, and what is left is the user's id. */
function withoutAssignment(works: readonly StudentWork[]): StudentWork[] {
  const names = works.flatMap(({ student }) => (student.site === 'blackboard' ? student.name : []));
  const { length } = commonFolder(names.map((name) => name.replaceAll('_', '/')));
  return works.map(({ student, ...work }) => {
    const id = student.name.slice(length);
    return { ...work, student: student.site === 'blackboard' ? { ...student, name: id, id } : student };
  });
}

function withNamesakesApart(works: readonly StudentWork[]): StudentWork[] {
  return [...groupBy(works, ({ student }) => student.name).values()].flatMap((namesakes) =>
    namesakes.map(({ student, ...work }) => ({
      ...work,
      student:
        namesakes.length > 1 && student.id ? { ...student, name: `${student.name}_${student.id}` } : student,
    })),
  );
}

/** Reads no source, so that each student's size is judged apart. `className` names loose files that are one program. */
export async function groupByStudent(className: string, given: readonly Entry[]): Promise<ClassDownload> {
  const { entries, name, strays: beside } = await unwrapped(given, className);
  const paths = entries.map(({ path }) => path);
  const bySite = filerBySite(paths);
  const unnamed = paths.filter((path) => !bySite(path));
  const byFolder = filerByFolder(unnamed, name, name !== className);
  const metadata = entries.find(({ path }) => path === GRADESCOPE_METADATA);
  const submitters = metadata && (await readSubmitters(metadata));

  const filed: FiledEntry[] = [];
  const strays = [...beside];
  for (const entry of entries) {
    const place = bySite(entry.path) ?? byFolder(entry.path);
    if (place) filed.push({ ...place, entry });
    else if (entry !== metadata) strays.push(entry.path);
  }
  const groups = groupBy(filed.sort(inOrder), ({ site = '', id = '', name }) => `${site}/${id}/${name}`);
  const works = [...groups].map(([key, files]) => workOf(key, files, submitters?.get(files[0].name)));
  const names = strays.filter((path) => !isFolder(path)).map(baseName);
  return {
    works: withNamesakesApart(withoutAssignment(works)).sort((a, b) =>
      inNaturalOrder(a.student.name, b.student.name),
    ),
    notes: [
      ...(names.length > 0
        ? [`Left out ${shortListOf(names, MOST_NAMED)}: not part of any student’s work.`]
        : []),
      ...(metadata && !submitters
        ? [`${GRADESCOPE_METADATA} could not be read, so the rows have numbers for names.`]
        : []),
    ],
  };
}
