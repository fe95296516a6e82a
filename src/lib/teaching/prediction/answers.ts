import type { Cursor, Grain, Run } from '../../engine/run.ts';
import type { Chapter } from '../../engine/step.ts';
import type { Question } from './questions.ts';

export interface Tally {
  readonly right: number;
  readonly answered: number;
}

export const NO_TALLY: Tally = { right: 0, answered: 0 };

export interface Answered {
  readonly question: Question;
  /** Absent if the answer was revealed without a guess. */
  readonly guess?: number;
  readonly seenBefore: boolean;
}

/** Only a guess made before the answer was ever shown counts. */
export function tallied(tally: Tally, { question, guess, seenBefore }: Answered): Tally {
  if (seenBefore || guess === undefined) return tally;
  return { right: tally.right + Number(guess === question.answer), answered: tally.answered + 1 };
}

type Questions = ReadonlyMap<number, Question> | undefined;

/** Where Forward goes: the usual step, or a question on the way to it. */
export function nextHalt(
  run: Run,
  from: Cursor,
  grain: Grain,
  questionsIn: (chapter: Chapter) => Questions,
): Cursor | undefined {
  const next = run.next(from, grain);
  if (!next) return undefined;
  const after = next.chapter === from.chapter ? from.index : -1;
  const ahead = [...(questionsIn(run.chapter(next.chapter))?.keys() ?? [])].filter((index) => index > after);
  return { chapter: next.chapter, index: Math.min(next.index, ...ahead) };
}

/** Where Back goes, given the questions of the cursor's own game. */
export function previousHalt(run: Run, from: Cursor, grain: Grain, questions: Questions): Cursor | undefined {
  const previous = run.previous(from, grain);
  const behind = [...(questions?.keys() ?? [])].filter((index) => index < from.index);
  if (behind.length === 0) return previous;
  const usual = previous?.chapter === from.chapter ? previous.index : -1;
  return { chapter: from.chapter, index: Math.max(usual, ...behind) };
}
