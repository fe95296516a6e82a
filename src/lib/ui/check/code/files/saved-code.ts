import { GAME_IDS, type GameId } from '$lib/catalogue.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import * as v from 'valibot';
import { setAtRisk, stored } from '../../../shared/stored.ts';

/** All that the user has given the code checker. */
export interface Code {
  readonly submission: Submission;
  /** The name of the file on show. */
  readonly open: string;
  /** It has changes that exist nowhere but here. */
  readonly edited: boolean;
  readonly game?: GameId;
}

export const NO_CODE: Code = {
  submission: { name: 'my-program', files: [], notes: [] },
  open: '',
  edited: false,
};

const SAVED = v.object({
  submission: v.object({
    name: v.string(),
    files: v.array(v.object({ name: v.string(), text: v.string() })),
    notes: v.array(v.object({ message: v.string() })),
  }),
  open: v.string(),
  game: v.optional(v.picklist(GAME_IDS)),
});

const storage = stored('code', 1, (value): value is Code => v.is(SAVED, value));

export const loadCode = (): Code => storage.load() ?? NO_CODE;

/** False if it will not survive a reload. */
export function saveCode(code: Code): boolean {
  const kept = storage.save(code);
  setAtRisk('code', code.edited || (!kept && code.submission.files.length > 0));
  return kept;
}
