import { MOST_BYTES, type Correction } from '$lib/output-check/report.ts';
import { outputText } from '$lib/output-check/text/lines.ts';
import { entryOfFile, MOST_EDITABLE, type NamedFile } from '../files.ts';

/** What one run of a program printed. Never changed, so a report can be kept against it. */
export interface Output {
  /** The file that it came from. */
  readonly name?: string;
  readonly text: string;
  /** A file that `text` does not hold whole: too long, or not text. */
  readonly bytes?: Uint8Array;
  /** The browser could not read the file. */
  readonly unopened?: boolean;
  readonly corrections: readonly Correction[];
}

export const NO_OUTPUT: Output = { text: '', corrections: [] };

export function isBlank({ name, text }: Output): boolean {
  return name === undefined && !/\S/.test(text);
}

export async function readOutput({ name, file }: NamedFile): Promise<Output> {
  const beginning = entryOfFile({ name, file }, MOST_BYTES + 1);
  const bytes = await beginning.read().catch(() => undefined);
  if (!bytes) return { ...NO_OUTPUT, name, unopened: true };
  const decoded = outputText(bytes);
  // The start of a refused file is enough to refuse it again.
  if ('refusal' in decoded) return { ...NO_OUTPUT, name, bytes: bytes.slice(0, 16_000) };
  return { ...NO_OUTPUT, name, text: decoded.text, bytes: decoded.truncated ? bytes : undefined };
}

/** A correction lasts as long as its line stays the same. */
export function edited(output: Output, text: string): Output {
  const [before, after] = [output.text, text].map((all) => all.slice(0, MOST_EDITABLE).split(/\r*\n|\r/));
  const corrections = output.corrections.filter(
    ({ line }) => line <= after.length && before[line - 1] === after[line - 1],
  );
  return { text, corrections };
}
