import { GAME_IDS, type GameId } from '$lib/catalogue.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import type { Place } from '$lib/cpp/listing.ts';
import * as v from 'valibot';
import { keepsCode, setAtRisk, stored } from '../../shared/stored.ts';
import { SETTINGS, type Settings } from '../run/settings.ts';

/** All that the user has given the code checker. */
export interface Code {
  readonly submission: Submission;
  /** The name of the file on show. */
  readonly open: string;
  /** It has changes that exist nowhere but here. */
  readonly edited: boolean;
  /** It began as our listing or skeleton. */
  readonly isExample?: boolean;
  readonly game?: GameId;
  readonly settings?: Settings;
  readonly breakpoints?: readonly Place[];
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
    answers: v.optional(v.array(v.string())),
  }),
  open: v.string(),
  game: v.optional(v.picklist(GAME_IDS)),
  settings: v.optional(SETTINGS),
  breakpoints: v.optional(v.array(v.object({ file: v.string(), line: v.number() }))),
});

const isCode = (value: unknown): value is Code => v.is(SAVED, value);
const inTab = stored('code', 1, isCode);

const KEPT = 'kept-code';
/** A new one each time, since another tab may have changed it. */
const onComputer = (): ReturnType<typeof stored<Code>> => stored(KEPT, 1, isCode, () => localStorage);

/** Keeps the code for as long as the tab, and on the computer too if the student says that it is their own. */
export class CodeStore {
  isOwnComputer = $state(false);
  /** Another tab has put its own code on the computer, in place of this tab's. */
  wasDisplaced = $state(false);

  load(): Code {
    const [own, kept] = [inTab.load(), onComputer().load()];
    const isKept = !!kept && (!own || JSON.stringify(own) === JSON.stringify(kept));
    this.#keep(isKept);
    this.wasDisplaced = !!kept && !isKept;
    return own ?? kept ?? NO_CODE;
  }

  /** False if it will not survive a reload. */
  save(code: Code): boolean {
    const isOnComputer = this.isOwnComputer && onComputer().save(code);
    const isSaved = inTab.save(code) || isOnComputer;
    if (!isOnComputer) this.#keep(false);
    setAtRisk('code', !isOnComputer && (code.edited || (!isSaved && code.submission.files.length > 0)));
    return isSaved;
  }

  /** False if the browser would not keep it. */
  setOwnComputer(isOwn: boolean, code: Code): boolean {
    if (!isOwn) localStorage.removeItem(`dicestep:${KEPT}`);
    this.#keep(isOwn);
    this.wasDisplaced = false;
    this.save(code);
    return this.isOwnComputer === isOwn;
  }

  /** Two tabs must not take turns to overwrite each other's work, so the one that did not write stops. */
  noticeOtherTab({ key, newValue }: StorageEvent, code: Code): void {
    if (key !== `dicestep:${KEPT}`) return;
    this.wasDisplaced = newValue !== null && code.submission.files.length > 0;
    if (!this.isOwnComputer) return;
    this.#keep(false);
    this.save(code);
  }

  #keep(isOwn: boolean): void {
    this.isOwnComputer = isOwn;
    keepsCode.save(isOwn);
  }
}
