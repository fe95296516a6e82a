import { once } from 'node:events';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../lib/base/input-error.ts';

/** Writes to standard output, waiting for a slow reader so that long output does not pile up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** A path or other text from outside, in full, without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, '\uFFFD');
}

/** JSON itself leaves DEL and the C1 controls as they are, and a terminal obeys them. */
export function safeJson(value: unknown): string {
  const escape = (control: string): string => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/\p{Cc}/gu, escape);
}

/** One row a line. */
export const jsonText = (rows: readonly object[]): string => `[${rows.map(safeJson).join(',\n')}]\n`;

/** Exit statuses. */
export const FOUND_FAULT = 1;
export const WRONG_USAGE = 2;
export const CANNOT_OPEN = 2;
export const INTERRUPTED = 130;

/** Each is made into one safe line. */
export function linesText(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line.replace(/\s/g, ' '))}\n`).join('');
}

/** "3 files: 2 consistent, 1 violation." */
export function tallyText(noun: string, kinds: readonly string[]): string {
  const counts = [...new Set(kinds)].map((kind) => `${kinds.filter((one) => one === kind).length} ${kind}`);
  return `${kinds.length} ${noun}: ${counts.join(', ')}.\n`;
}

/** Why a file could not be used, as the system words it. */
export function systemReason(error: unknown): string {
  const { errno = 0, code = 'unknown error' } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? code;
}

export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new InputError(`Cannot write "${printable(path)}": ${systemReason(error)}.`);
  }
}
