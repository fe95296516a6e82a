import type { SourceText } from '../../compiler/types.ts';
import type { Remark } from './submission.ts';

/** A change within one line, a note, or both. */
export interface Finding {
  readonly offset: number;
  readonly replace?: readonly [old: string, replacement: string];
  readonly note?: Pick<Remark, 'id' | 'message' | 'stopsGcc'>;
}

export type Habit = (file: SourceText, all: readonly SourceText[]) => Finding[];

export const MAY_REFUSE = 'A Linux grader may refuse it';
