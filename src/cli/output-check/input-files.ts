// Turns the paths on a command line into things to read.
import { createReadStream, readdirSync, statSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { InputError } from '../../lib/base/input-error.ts';
import { inNaturalOrder } from '../../lib/base/words.ts';
import { printable } from '../output.ts';

export const STANDARD_INPUT = '-';

export interface Input {
  readonly name: string;
  /** At most so many bytes from the beginning. Throws InputError if it cannot be opened. */
  read(mostBytes: number): Promise<Uint8Array>;
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'this user may not read it',
  EPERM: 'this user may not read it',
  EISDIR: 'it is a folder',
  ELOOP: 'it is a link that leads back to itself',
  ENAMETOOLONG: 'its name is too long',
};

function cannotOpen(name: string, error: unknown): InputError {
  const { code = 'unknown error' } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot open "${printable(name)}": ${REASONS[code] ?? code}.`);
}

function streamed(name: string, open: () => Readable): Input {
  return {
    name,
    async read(mostBytes): Promise<Uint8Array> {
      const chunks: Buffer[] = [];
      let size = 0;
      try {
        // Leaving the loop closes the stream, so a program stuck in a loop is not waited for.
        for await (const chunk of open() as AsyncIterable<Buffer>) {
          chunks.push(chunk);
          size += chunk.length;
          if (size >= mostBytes) break;
        }
      } catch (error) {
        throw cannotOpen(name, error);
      }
      return Buffer.concat(chunks, Math.min(size, mostBytes));
    },
  };
}

function failed(name: string, error: InputError): Input {
  return { name, read: () => Promise.reject(error) };
}

/** A path that cannot be examined is left for the attempt to read it, which says why. */
function statOf(path: string | Buffer): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function filesIn(folder: string): Input[] {
  const files: Input[] = [];
  // As bytes, since a name out of an old zip may not be UTF-8.
  for (const entry of readdirSync(folder, 'buffer')) {
    if (String(entry).startsWith('.')) continue;
    const name = join(folder, String(entry));
    const path = Buffer.concat([Buffer.from(folder + sep), entry]);
    const stats = statOf(path);
    if (!stats || stats.isFile()) files.push(streamed(name, () => createReadStream(path)));
    else
      console.error(
        `Skipped "${printable(name)}", which is ${stats.isDirectory() ? 'a folder' : 'not a plain file'}.`,
      );
  }
  if (files.length > 0) return files.sort((a, b) => inNaturalOrder(a.name, b.name));
  return [failed(folder, new InputError(`The folder "${printable(folder)}" has no files in it.`))];
}

function standardInput(): Readable {
  if (process.stdin.isTTY)
    console.error('Paste the output, then press Ctrl+D (on Windows, Ctrl+Z and Enter).');
  return process.stdin;
}

/** A folder stands for the files directly in it, hidden ones aside. */
export function inputsAt(paths: readonly string[]): Input[] {
  if (paths.filter((path) => path === STANDARD_INPUT).length > 1)
    throw new InputError('Standard input can be read only once. Give "-" one time.');
  return paths.flatMap((path) => {
    if (path === STANDARD_INPUT) return [streamed(path, standardInput)];
    if (!statOf(path)?.isDirectory()) return [streamed(path, () => createReadStream(path))];
    try {
      return filesIn(path);
    } catch (error) {
      return [failed(path, cannotOpen(path, error))];
    }
  });
}
