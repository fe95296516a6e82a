import * as v from 'valibot';
import { readText } from '../../base/text.ts';
import type { Entry } from '../submission/entries.ts';

export const GRADESCOPE_METADATA = 'submission_metadata.yml';

/** One of those who handed a submission in. */
export interface Submitter {
  readonly name: string;
  /** The student number and the email address, as far as they are known. */
  readonly ids: readonly string[];
}

const TEXT = v.fallback(v.string(), '');
const SUBMITTERS = v.array(v.object({ ':name': TEXT, ':sid': TEXT, ':email': TEXT }));
const METADATA = v.record(v.string(), v.object({ ':submitters': v.fallback(SUBMITTERS, []) }));

/** By the name of each submission's folder. Undefined if the file cannot be read. */
export async function readSubmitters(metadata: Entry): Promise<Map<string, Submitter[]> | undefined> {
  const { parse } = await import('yaml');
  try {
    const read = readText(await metadata.read());
    // With this schema a student number keeps its leading zeros.
    const options = { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1 } as const;
    const all = v.parse(METADATA, 'text' in read && parse(read.text, options));
    return new Map(
      Object.entries(all).map(([folder, submission]) => [
        folder,
        submission[':submitters']
          .map((one) => ({ name: one[':name'], ids: [one[':sid'], one[':email']].filter(Boolean) }))
          .filter(({ name }) => name),
      ]),
    );
  } catch {
    return undefined;
  }
}
