import { GAME_IDS, type GameId } from '$lib/catalogue.ts';
import { RNG_IDS, type RngId } from '$lib/dice/platforms.ts';
import { MOST_BYTES, type Answer, type Correction } from '$lib/output-check/report.ts';
import { outputText } from '$lib/output-check/text/lines.ts';
import * as v from 'valibot';
import { setAtRisk, stored } from '../../shared/stored.ts';
import { entryOfFile, MOST_EDITABLE, type NamedFile } from '../../shared/checking/files.ts';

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

/** It holds for every run of one program. In a class, that is one file. */
export interface GivenAnswer extends Answer {
  readonly file?: string;
}

/** All that the user has given the output checker. */
export interface Work {
  /** At least one. */
  readonly outputs: readonly Output[];
  /** The index of the one on show. A class's table may have none open. */
  readonly open?: number;
  /** Each output is a different student's, and not another run of one program. */
  readonly isClass: boolean;
  readonly answers: readonly GivenAnswer[];
  readonly game?: GameId;
  readonly rng: RngId;
  readonly seed: string;
  readonly ranAt: string;
}

export const NO_WORK: Work = {
  outputs: [NO_OUTPUT],
  open: 0,
  isClass: false,
  answers: [],
  rng: 'glibc',
  seed: '',
  ranAt: '',
};

const CORRECTION = v.object({ line: v.number(), numbers: v.array(v.number()) });
const SAVED = v.pipe(
  v.object({
    outputs: v.pipe(v.array(v.object({ text: v.string(), corrections: v.array(CORRECTION) })), v.nonEmpty()),
    open: v.optional(v.number()),
    isClass: v.boolean(),
    game: v.optional(v.picklist(GAME_IDS)),
    rng: v.picklist(RNG_IDS),
    seed: v.string(),
    ranAt: v.string(),
  }),
  v.check(({ outputs, open, isClass }) => (open === undefined ? isClass : open in outputs)),
);

const ANSWERS = v.array(
  v.object({ slot: v.string(), role: v.string(), label: v.string(), file: v.optional(v.string()) }),
);

const storage = stored('output', 1, (value): value is Omit<Work, 'answers'> => v.is(SAVED, value));
const answerStorage = stored('answers', 1, (value): value is readonly GivenAnswer[] => v.is(ANSWERS, value));
/** Outlives a visit to another page of the site even where storage fails. */
let latest: Work | undefined;

export function loadWork(): Work | undefined {
  const saved = storage.load();
  return latest ?? (saved && { ...saved, answers: answerStorage.load() ?? [] });
}

export function answersFor({ answers, isClass }: Work, { name }: Output): GivenAnswer[] {
  return answers.filter(({ file }) => file === (isClass ? name : undefined));
}

/** False if some of it will not survive a reload. */
export function saveWork(work: Work): boolean {
  latest = work;
  // The text of a file that was cut short would pass for the whole of it.
  const outputs = work.outputs.map((output) =>
    output.bytes ? { ...NO_OUTPUT, name: output.name, unopened: true } : output,
  );
  const { answers, ...rest } = work;
  const isSaved = [answerStorage.save(answers), storage.save({ ...rest, outputs })].every(Boolean);
  const isWhole = isSaved && !work.outputs.some(({ bytes, text }) => bytes && text);
  const kept = isWhole || work.outputs.every(isBlank);
  setAtRisk('output', !kept || work.outputs.some(({ corrections }) => corrections.length > 0));
  return kept;
}
