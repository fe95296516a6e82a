// Files on their way in from the user's computer, and back out.
import { InputError } from '$lib/base/input-error.ts';
import {
  entryOfBytes,
  isSource,
  isWorthReading,
  MOST_ZIP_BYTES,
} from '$lib/code-check/submission/entries.ts';
import { gatherSubmission } from '$lib/code-check/submission/intake.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import { addUp } from '$lib/dice/source.ts';
import { strToU8, zipSync } from 'fflate';
import { download } from '../../shared/download.ts';
import { entryOfFile, type NamedFile } from '../../shared/checking/files.ts';
import { NO_CODE } from './saved-code.svelte.ts';

/** Throws InputError. */
export async function readSubmission(files: readonly NamedFile[]): Promise<Submission> {
  const wanted = files.filter(({ name }) => isWorthReading(name)).map((file) => entryOfFile(file));
  if (addUp(wanted.map(({ size }) => size)) > MOST_ZIP_BYTES)
    throw new InputError('That is too large to open. Choose only your .cpp and .h files.');
  return gatherSubmission(NO_CODE.submission.name, wanted);
}

/** Edited files are held to the same limits as dropped ones. Rejects with InputError. */
export function checkLimits({ name, files }: Submission): Promise<Submission> {
  const entries = files.map((file) => entryOfBytes(file.name, strToU8(file.text)));
  return gatherSubmission(name, entries);
}

export function downloadFiles({ files }: Submission): void {
  if (files.length === 1) return download(files[0].name, new Blob([files[0].text]));
  const zip = zipSync(Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)])));
  download(`${NO_CODE.submission.name}.zip`, new Blob([zip], { type: 'application/zip' }));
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
