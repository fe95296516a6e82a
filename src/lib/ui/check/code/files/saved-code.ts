import { GAME_IDS, type GameId } from '$lib/catalogue.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import { stored } from '../../../shared/stored.ts';
import { setAtRisk } from '../../../shared/unsaved-work.ts';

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

function isCode(value: unknown): value is Code {
  const { submission, open, game } = (value ?? {}) as Partial<Code>;
  return (
    typeof submission?.name === 'string' &&
    Array.isArray(submission.files) &&
    submission.files.every((file) => typeof file?.name === 'string' && typeof file.text === 'string') &&
    Array.isArray(submission.notes) &&
    submission.notes.every((note) => typeof note?.message === 'string') &&
    typeof open === 'string' &&
    (game === undefined || GAME_IDS.includes(game))
  );
}

const storage = stored('code', 1, isCode);
/** Outlives a visit to another page of the site even where storage fails. */
let latest: Code | undefined;

export function loadCode(): Code {
  return latest ?? storage.load() ?? NO_CODE;
}

/** False if it will not survive a reload. */
export function saveCode(code: Code): boolean {
  latest = code;
  const kept = storage.save(code);
  setAtRisk('code', code.edited || (!kept && code.submission.files.length > 0));
  return kept;
}

/** Edits outlive a reload of any page of the site, and are then still only in this tab. */
export function guardSavedEdits(): void {
  if (!latest) setAtRisk('code', loadCode().edited);
}
