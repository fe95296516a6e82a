// Submissions that have been read, and wait their turn to be tested.
import { deserialize, serialize } from 'node:v8';
import { deflateSync, inflateSync } from 'fflate';
import { likeliestGame } from '../../lib/code-check/check-code.ts';
import type { Checkers } from '../../lib/code-check/checker.ts';
import type { HandIn, Student } from '../../lib/code-check/class/student.ts';
import { collectGarbage } from './garbage.ts';
import type { Found } from './submissions.ts';

export interface Waiting {
  readonly student: Student;
  /** The game that it looks like, if it has source. */
  readonly looksLike?: string;
  readonly packed: Uint8Array;
}

const READ_BETWEEN_COLLECTIONS = 20;

/** Only each one's source is kept, compressed, so that the download and its list of files can be let go. */
export async function readAll(found: readonly Found[], checkers: Checkers): Promise<Waiting[]> {
  const waiting: Waiting[] = [];
  for (const [index, { student, gather }] of found.entries()) {
    if (index % READ_BETWEEN_COLLECTIONS === 0) collectGarbage();
    const handIn = await gather();
    const looksLike = 'submission' in handIn ? likeliestGame(checkers, handIn.submission.files) : undefined;
    waiting.push({ student, looksLike, packed: deflateSync(serialize(handIn)) });
  }
  return waiting;
}

export const handInOf = ({ packed }: Waiting): HandIn => deserialize(inflateSync(packed)) as HandIn;
