// Turns a path on the command line into submissions.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { asInputError, InputError } from '../../lib/base/input-error.ts';
import { groupByStudent } from '../../lib/code-check/class/download.ts';
import { looksLikeClass } from '../../lib/code-check/class/recognise.ts';
import { gatherHandIn, type HandIn, type Student } from '../../lib/code-check/class/student.ts';
import {
  entryOfBytes,
  FOLDER_ENTRY,
  isSmallZip,
  isToolLeftover,
  isZip,
  type Entry,
} from '../../lib/code-check/submission/entries.ts';
import { gatherFile, gatherSubmission } from '../../lib/code-check/submission/intake.ts';
import type { Submission } from '../../lib/code-check/submission/submission.ts';
import { openZip } from '../../lib/code-check/submission/zip.ts';
import { CANNOT_OPEN, printable, systemReason } from '../output.ts';

interface Found {
  readonly student: Student;
  gather(): Promise<HandIn>;
}

const complaints = new Set<string>();

/** Said once, though a file may be read twice. */
function complain(message: string): void {
  if (!complaints.has(message)) console.error(`error: ${message}`);
  complaints.add(message);
  process.exitCode = CANNOT_OPEN;
}

class CannotOpen extends InputError {}

const cannotOpen = (path: string | Buffer, why: string): CannotOpen =>
  new CannotOpen(`Cannot open "${printable(String(path))}": ${why}.`);

export function opening<Value>(path: string | Buffer, open: () => Value): Value {
  try {
    return open();
  } catch (error) {
    throw cannotOpen(path, systemReason(error));
  }
}

function fileAt(onDisk: string | Buffer, path: string, size: number): Entry {
  return { path, size, read: async () => opening(onDisk, () => readFileSync(onDisk)) };
}

/** Paths are bytes, since a name out of an old zip may not be UTF-8. */
function entriesIn(folder: Buffer, prefix: string = ''): Entry[] {
  return opening(folder, () => readdirSync(folder, 'buffer')).flatMap((name) => {
    if (isToolLeftover(String(name))) return [];
    const path = prefix + String(name);
    const onDisk = Buffer.concat([folder, Buffer.from(sep), name]);
    try {
      const stats = opening(onDisk, () => lstatSync(onDisk));
      if (stats.isFile()) return fileAt(onDisk, path, stats.size);
      // The empty entry gives a student with an empty folder a row.
      if (stats.isDirectory())
        return [entryOfBytes(`${path}/${FOLDER_ENTRY}`, new Uint8Array()), ...entriesIn(onDisk, `${path}/`)];
      // A student's link could name any of the teacher's files.
      console.error(
        `Skipped "${printable(String(onDisk))}", which is ${stats.isSymbolicLink() ? 'a link' : 'not a plain file'}.`,
      );
      return [];
    } catch (error) {
      // It may hold source. Only the submission that it is part of fails.
      return { path: `${path}/unreadable.cpp`, size: 0, read: () => Promise.reject(error) };
    }
  });
}

/** A file that the system will not give up is the teacher's to mend, so the exit status tells of it. */
const reported = (entries: readonly Entry[]): Entry[] =>
  entries.map((entry) => ({
    ...entry,
    read: () =>
      entry.read().catch((error: unknown) => {
        if (error instanceof CannotOpen) complain(error.message);
        throw error;
      }),
  }));

/** `entries` are a folder's. Throws InputError. */
function opened(path: string): { file: Entry; entries?: Entry[] } {
  const stats = opening(path, () => statSync(path));
  if (!stats.isFile() && !stats.isDirectory()) throw cannotOpen(path, 'it is not a plain file or a folder');
  const file = fileAt(path, basename(resolve(path)), stats.size);
  return { file, entries: stats.isDirectory() ? entriesIn(Buffer.from(path)) : undefined };
}

const gatherOpened = (path: string, { file, entries }: ReturnType<typeof opened>): Promise<Submission> =>
  entries ? gatherSubmission(path, entries) : gatherFile(path, file);

/** Rejects with InputError. */
export const submissionAt = async (path: string): Promise<Submission> => gatherOpened(path, opened(path));

const alone = (path: string, gather: Found['gather']): Found => ({
  student: { key: path, name: path, id: null },
  gather,
});
const refusal = (error: unknown): HandIn => ({ refusal: asInputError(error).message, notes: [] });

async function holdsClass(file: Entry, entries?: readonly Entry[]): Promise<boolean> {
  const all = entries ?? (isSmallZip(file) ? await openZip(file).catch(() => []) : []);
  return looksLikeClass(await groupByStudent(file.path, all));
}

async function find(path: string, asClass: boolean, prefix: string): Promise<Found[]> {
  const { file: own, entries: inside } = opened(path);
  const [[file], entries] = [reported([own]), inside && reported(inside)];
  if (!asClass && (await holdsClass(own, inside)))
    console.error(
      `"${printable(path)}" looks like a whole class, and is being tested as one program. If it is a class, add --class.`,
    );
  if (!asClass)
    return [
      alone(path, () =>
        gatherOpened(path, { file, entries }).then((submission) => ({ submission }), refusal),
      ),
    ];

  if (!entries && !isZip(file.path)) throw cannotOpen(path, 'a class is a folder or a .zip');
  const { works, notes } = await groupByStudent(file.path, entries ?? (await openZip(file)));
  if (works.length === 0) throw cannotOpen(path, "it holds no students' work");
  for (const note of notes) console.error(printable(note));
  return works.map((work) => ({
    student: { ...work.student, name: prefix + work.student.name },
    gather: () => gatherHandIn(work),
  }));
}

/** A path that cannot be opened still gets its row. */
export async function submissionsAt(paths: readonly string[], asClass: boolean): Promise<Found[]> {
  const found = paths.map((path) =>
    find(path, asClass, paths.length > 1 ? path.replace(/[\\/]?$/, '/') : '').catch((error: unknown) => {
      complain(asInputError(error).message);
      return alone(path, async () => refusal(error));
    }),
  );
  return (await Promise.all(found)).flat();
}
