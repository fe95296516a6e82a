// Turns a path on the command line into submissions.
import { lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { decode } from '../../lib/base/text.ts';
import { InputError } from '../../lib/base/input-error.ts';
import { groupByStudent } from '../../lib/code-check/submission/class-download.ts';
import { definesMain } from '../../lib/cpp/syntax.ts';
import { isToolLeftover, isZip } from '../../lib/code-check/submission/entries.ts';
import {
  gatherSubmission,
  isWorthReading,
  MOST_SOURCE_BYTES,
  submissionFromText,
  type Entry,
} from '../../lib/code-check/submission/intake.ts';
import type { Submission } from '../../lib/code-check/submission/submission.ts';
import { openZip } from '../../lib/code-check/submission/zip.ts';
import { printable } from '../output.ts';

export class CannotOpen extends InputError {}

export interface Waiting {
  readonly name: string;
  /** Throws InputError if it is refused. */
  gather(): Submission;
}

const cannotOpen = (path: string | Buffer, why: string): CannotOpen =>
  new CannotOpen(`Cannot open "${printable(String(path))}": ${why}.`);

function opening<Value>(path: string | Buffer, open: () => Value): Value {
  try {
    return open();
  } catch (error) {
    const { errno = 0, code = 'unknown error' } = error as NodeJS.ErrnoException;
    throw cannotOpen(path, getSystemErrorMap().get(errno)?.[1] ?? code);
  }
}

function unread(path: string, size: number, read: () => Uint8Array): Entry {
  return {
    path,
    size,
    get bytes(): Uint8Array {
      return read();
    },
  };
}

/** Paths are bytes, since a name out of an old zip may not be UTF-8. */
function entriesIn(folder: Buffer, prefix: string = ''): Entry[] {
  return opening(folder, () => readdirSync(folder, 'buffer')).flatMap((name) => {
    if (isToolLeftover(String(name))) return [];
    const path = prefix + String(name);
    const onDisk = Buffer.concat([folder, Buffer.from(sep), name]);
    try {
      const stats = opening(onDisk, () => lstatSync(onDisk));
      if (stats.isFile()) return unread(path, stats.size, () => opening(onDisk, () => readFileSync(onDisk)));
      // The empty entry gives a student with an empty folder a row.
      if (stats.isDirectory())
        return [unread(`${path}/(folder)`, 0, () => new Uint8Array()), ...entriesIn(onDisk, `${path}/`)];
      // A student's link could name any of the teacher's files.
      console.error(
        `Skipped "${printable(String(onDisk))}", which is ${stats.isSymbolicLink() ? 'a link' : 'not a plain file'}.`,
      );
      return [];
    } catch (error) {
      // It may hold source. Only the submission that it is part of fails.
      return unread(`${path}/unreadable.cpp`, 0, () => {
        throw error;
      });
    }
  });
}

/** A file that is named outright may be source under any name, such as `game.txt`. */
function gatherFile(name: string, file: Entry): Submission {
  if (!isWorthReading(file.path) && (file.size ?? 0) <= MOST_SOURCE_BYTES) {
    const decoded = decode(file.bytes);
    if ('text' in decoded && definesMain({ name, text: decoded.text }))
      return { ...submissionFromText(decoded.text), name };
  }
  return gatherSubmission(name, [file]);
}

function find(path: string, asClass: boolean, prefix: string): Waiting[] {
  const stats = opening(path, () => statSync(path));
  if (!stats.isFile() && !stats.isDirectory()) throw cannotOpen(path, 'it is not a plain file or a folder');
  const name = basename(resolve(path));
  const file = unread(name, stats.size, () => opening(path, () => readFileSync(path)));
  const entries = stats.isDirectory() ? entriesIn(Buffer.from(path)) : undefined;
  if (!asClass)
    return [
      { name: path, gather: () => (entries ? gatherSubmission(path, entries) : gatherFile(path, file)) },
    ];

  if (!entries && !isZip(name)) throw cannotOpen(path, 'a class is a folder or a .zip');
  const students = groupByStudent(name, entries ?? openZip(file));
  if (students.length === 0) throw cannotOpen(path, "it holds no students' work");
  return students.map(({ student, entries: own }) => ({
    name: prefix + student,
    gather: () => gatherSubmission(student, own),
  }));
}

/** A path that cannot be opened still takes its turn, and fails then. */
export function submissionsAt(paths: readonly string[], asClass: boolean): Waiting[] {
  return paths.flatMap((path) => {
    try {
      return find(path, asClass, paths.length > 1 ? path.replace(/[\\/]?$/, '/') : '');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const gather = (): never => {
        throw new CannotOpen(error.message);
      };
      return [{ name: path, gather }];
    }
  });
}
