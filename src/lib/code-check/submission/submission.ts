import type { Place } from '../../cpp/listing.ts';
import type { SourceText } from '../../cpp/syntax.ts';

/** Worth knowing, and never a fault. */
export interface CodeNote extends Partial<Place> {
  readonly id: string;
  readonly message: string;
  /** It builds here, but g++ on Linux can refuse it. */
  readonly stopsGcc?: boolean;
}

/** One student's source files, decoded, with LF line ends and no IDE leftovers. */
export interface Submission {
  readonly name: string;
  readonly files: readonly SourceText[];
  readonly notes: readonly CodeNote[];
  /** What to type at its first prompts, a line for each, if DiceStep cannot work that out. */
  readonly answers?: readonly string[];
}

export const sameFiles = (some: readonly SourceText[], others: readonly SourceText[]): boolean =>
  some.length === others.length &&
  some.every(({ name, text }, i) => name === others[i].name && text === others[i].text);

/** A change within one line, a note, or both. */
export interface Adaptation {
  readonly offset: number;
  readonly replace?: readonly [old: string, replacement: string];
  readonly note?: Pick<CodeNote, 'id' | 'message' | 'stopsGcc'>;
}

export function swap(offset: number, old: string, by: string, note?: Adaptation['note']): Adaptation {
  return { offset, replace: [old, by], note };
}

export type Habit = (file: SourceText, all: readonly SourceText[]) => Adaptation[];

export const MAY_REFUSE = 'A Linux grader may refuse it';
