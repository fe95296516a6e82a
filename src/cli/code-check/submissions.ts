// Turns a path on the command line into submissions.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { asInputError, InputError } from '../../lib/base/input-error.ts';
import { groupByStudent } from '../../lib/code-check/submission/class-download.ts';
import { entryOfBytes, isToolLeftover, isZip, type Entry } from '../../lib/code-check/submission/entries.ts';
import { gatherFile, gatherSubmission } from '../../lib/code-check/submission/intake.ts';
import type { Submission } from '../../lib/code-check/submission/submission.ts';
import { openZip } from '../../lib/code-check/submission/zip.ts';
import { printable, systemReason } from '../output.ts';

export class CannotOpen extends InputError {
  override readonly name = 'CannotOpen';
}

export interface Waiting {
  readonly name: string;
  /** Rejects with InputError if it is refused. */
  gather(): Promise<Submission>;
}

const cannotOpen = (path: string | Buffer, why: string): CannotOpen =>
  new CannotOpen(`Cannot open "${printable(String(path))}": ${why}.`);

function opening<Value>(path: string | Buffer, open: () => Value): Value {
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
        return [entryOfBytes(`${path}/(folder)`, new Uint8Array()), ...entriesIn(onDisk, `${path}/`)];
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

async function find(path: string, asClass: boolean, prefix: string): Promise<Waiting[]> {
  const stats = opening(path, () => statSync(path));
  if (!stats.isFile() && !stats.isDirectory()) throw cannotOpen(path, 'it is not a plain file or a folder');
  const name = basename(resolve(path));
  const file = fileAt(path, name, stats.size);
  const entries = stats.isDirectory() ? entriesIn(Buffer.from(path)) : undefined;
  if (!asClass)
    return [
      { name: path, gather: () => (entries ? gatherSubmission(path, entries) : gatherFile(path, file)) },
    ];

  if (!entries && !isZip(name)) throw cannotOpen(path, 'a class is a folder or a .zip');
  const students = await groupByStudent(name, entries ?? (await openZip(file)));
  if (students.length === 0) throw cannotOpen(path, "it holds no students' work");
  return students.map(({ student, entries: own }) => ({
    name: prefix + student,
    gather: () => gatherSubmission(student, own),
  }));
}

/** A path that cannot be opened still takes its turn, and fails then. */
export async function submissionsAt(paths: readonly string[], asClass: boolean): Promise<Waiting[]> {
  const found = paths.map((path) =>
    find(path, asClass, paths.length > 1 ? path.replace(/[\\/]?$/, '/') : '').catch(
      (error: unknown): Waiting => {
        const refusal = new CannotOpen(asInputError(error).message);
        return { name: path, gather: () => Promise.reject(refusal) };
      },
    ),
  );
  return (await Promise.all(found)).flat();
}
