// Files on their way in from the user's computer, and back out.
import { InputError, quote } from '$lib/base/input-error.ts';
import { isSource, MOST_ZIP_BYTES } from '$lib/code-check/submission/entries.ts';
import { gatherSubmission, isWorthReading } from '$lib/code-check/submission/intake.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import { strToU8, zipSync } from 'fflate';
import { downloadBlob } from '../../../shared/download.ts';
import type { NamedFile } from '../../files.ts';
import { NO_CODE } from './saved-code.ts';

/** Throws InputError. */
export async function readSubmission(files: readonly NamedFile[]): Promise<Submission> {
  const wanted = files.filter(({ name }) => isWorthReading(name));
  if (wanted.reduce((sum, { file }) => sum + (file?.size ?? 0), 0) > MOST_ZIP_BYTES)
    throw new InputError('That is too large to open. Choose only your .cpp and .h files.');
  const entries = [];
  for (const { name, file } of wanted) {
    const buffer = await file?.arrayBuffer().catch(() => undefined);
    if (!buffer) throw new InputError(`${quote(name)} could not be opened. Choose it again.`);
    entries.push({ path: name, bytes: new Uint8Array(buffer) });
  }
  return gatherSubmission(NO_CODE.submission.name, entries);
}

/** Edited files are held to the same limits as dropped ones. Throws InputError. */
export function checkLimits({ name, files }: Submission): void {
  gatherSubmission(
    name,
    files.map((file) => ({ path: file.name, bytes: strToU8(file.text) })),
  );
}

export function downloadFiles({ files }: Submission): void {
  if (files.length === 1) return downloadBlob(files[0].name, new Blob([files[0].text]));
  const zip = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  downloadBlob(`${NO_CODE.submission.name}.zip`, new Blob([zip], { type: 'application/zip' }));
}

/** Why a file cannot have this name, if it cannot. */
export function nameProblem(name: string, others: readonly string[]): string | undefined {
  if (!isSource(name) || /\.txt$/i.test(name)) return 'End the name with .cpp, .c or .h, as in Die.h.';
  if (name.length > 100 || !name.split('/').every((part) => /^[\p{L}\d_][\p{L}\d_ .+()-]*$/u.test(part)))
    return 'Use a short name made of letters, digits, - and _.';
  const [folder, taken] = [`${name.toLowerCase()}/`, others.map((other) => `${other.toLowerCase()}/`)];
  if (taken.some((other) => other.startsWith(folder) || folder.startsWith(other)))
    return 'Another file already has that name.';
  return undefined;
}
