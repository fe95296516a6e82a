// A course site's bulk download, sorted by student.
import { baseName, cleanPath, commonFolder } from '../../base/paths.ts';
import { inNaturalOrder } from '../../base/words.ts';
import { isHeader, isSmallZip, isSource, isToolLeftover, isWorthReading, isZip } from './entries.ts';
import type { Entry } from './entries.ts';
import { openZip } from './zip.ts';

export interface StudentWork {
  readonly student: string;
  readonly entries: readonly Entry[];
}

interface Filed {
  readonly student: string;
  /** Tells namesakes apart. */
  readonly id?: string;
  /** As the student named it. */
  readonly path: string;
  /** Sorts later for a later copy. */
  readonly version?: string;
}

const MOODLE = /^([^/]+?)_(\d+)_assignsubmission_[a-z]+_?\/?(.*)$/;
const BLACKBOARD = /^([^/]+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
const CANVAS = /^([^/]+?)_(?:LATE_)?(\d+)_(\d+)_([^/]+)$/i;
const CANVAS_COPY = /(?:-\d{1,3})*(?:-[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})?(?=(\.\w+)?\.[\w+]+$)/;
const PROJECT_FOLDER = /^(src|source|include|headers)\//i;

function filedBySite(path: string): Filed | undefined {
  const moodle = MOODLE.exec(path);
  if (moodle) return { student: moodle[1], id: moodle[2], path: moodle[3] };
  const blackboard = BLACKBOARD.exec(path);
  if (blackboard) return { student: blackboard[1], version: blackboard[2], path: blackboard[3] ?? '' };
  const [, student, id, upload, name] = CANVAS.exec(path) ?? [];
  // lab_5_1_jo.zip is a student's own name for a zip; Canvas's numbers are longer.
  if (!student || (isZip(path) && Math.min(id.length, upload.length) < 3)) return undefined;
  const [copy] = CANVAS_COPY.exec(name) ?? [''];
  return { student, id, path: name.replace(CANVAS_COPY, ''), version: `${upload} ${copy}` };
}

/** Blackboard begins every name with the assignment's. */
function assignmentPrefix(paths: readonly string[]): string {
  const names = paths.flatMap((path) => BLACKBOARD.exec(path)?.[1] ?? []);
  return commonFolder(names.map((name) => name.replaceAll('_', '/'))).replaceAll('/', '_');
}

function visible(entries: readonly Entry[]): Entry[] {
  return entries
    .filter(({ path }) => !/[\\/]$/.test(path) && !isToolLeftover(path))
    .map((entry) => ({ ...entry, path: cleanPath(entry.path) }));
}

/** Goes down through folders and a zip that only wrap the class. */
async function unwrapped(given: readonly Entry[], name: string): Promise<{ entries: Entry[]; name: string }> {
  const entries = visible(given);
  const wanted = entries.filter(({ path }) => isWorthReading(path));
  const [first] = wanted;
  if (!first || entries.some(({ path }) => filedBySite(path))) return { entries, name };
  if (wanted.length === 1 && isSmallZip(first)) {
    // A damaged zip is reported later, in its student's row.
    const inner = await openZip(first).then(visible, () => []);
    if (inner.some(({ path }) => filedBySite(baseName(path))))
      return { entries: withoutFolder(inner, commonFolder(inner.map(({ path }) => path))), name };
  }
  const [folder] = /^[^/]+\//.exec(first.path) ?? [];
  const isOnlyFolder =
    folder &&
    entries.every(({ path }) => path.startsWith(folder) || (!path.includes('/') && !isWorthReading(path)));
  return isOnlyFolder && !PROJECT_FOLDER.test(folder)
    ? unwrapped(withoutFolder(entries, folder), folder.slice(0, -1))
    : { entries, name };
}

const withoutFolder = (entries: readonly Entry[], folder: string): Entry[] =>
  entries
    .filter(({ path }) => path.startsWith(folder))
    .map((entry) => ({ ...entry, path: entry.path.slice(folder.length) }));

/** Reads no source, so that each student's size is judged apart. `className` names files that are nobody's. */
export async function groupByStudent(className: string, given: readonly Entry[]): Promise<StudentWork[]> {
  const { entries, name } = await unwrapped(given, className);
  const paths = entries.map(({ path }) => path);
  const prefix = assignmentPrefix(paths);
  const loose = paths.filter((path) => !path.includes('/') && isSource(path) && !filedBySite(path));
  const looseAreOneProgram =
    loose.some(isHeader) ||
    paths.some((path) => PROJECT_FOLDER.test(path)) ||
    (loose.length === 1 && name !== className);

  function file(path: string): Filed | undefined {
    const bySite = filedBySite(path);
    if (bySite)
      return BLACKBOARD.test(path) ? { ...bySite, student: bySite.student.slice(prefix.length) } : bySite;
    if (PROJECT_FOLDER.test(path) || (looseAreOneProgram && loose.includes(path)))
      return { student: name, path };
    const [, folder, rest] = /^([^/]+)\/(.+)$/.exec(path) ?? [];
    if (folder) return { student: folder, path: rest };
    return isWorthReading(path) ? { student: path.replace(/\.\w+(\.txt|\.gz)?$/i, ''), path } : undefined;
  }

  const filed = entries.flatMap((entry) => {
    const place = file(entry.path);
    return place ? [{ ...place, entry }] : [];
  });
  const groups = new Map<string, { student: string; id?: string; latest: Map<string, Entry> }>();
  for (const { student, id, path, version, entry } of filed.sort((a, b) =>
    inNaturalOrder(a.version ?? '', b.version ?? ''),
  )) {
    const key = `${student}/${id}`;
    const group = groups.get(key) ?? { student, id, latest: new Map<string, Entry>() };
    groups.set(key, group);
    // A student may hand in again just to mend a name's capitals.
    group.latest.set(version ? path.toLowerCase() : path, { ...entry, path });
  }
  const all = [...groups.values()];
  return all
    .map(({ student, id, latest }) => ({
      student:
        id && all.some((other) => other.student === student && other.id !== id)
          ? `${student}_${id}`
          : student,
      entries: [...latest.values()],
    }))
    .sort((a, b) => inNaturalOrder(a.student, b.student));
}
