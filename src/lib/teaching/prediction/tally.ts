import type { Question } from './questions.ts';

export interface Tally {
  readonly right: number;
  readonly answered: number;
}

export const NO_TALLY: Tally = { right: 0, answered: 0 };

export interface Verdict {
  readonly question: Question;
  /** Absent if the answer was revealed without a guess. */
  readonly guess?: number;
  readonly seenBefore: boolean;
}

/** Only a guess made before the answer was ever shown counts. */
export function tallied(tally: Tally, { question, guess, seenBefore }: Verdict): Tally {
  if (seenBefore || guess === undefined) return tally;
  return { right: tally.right + Number(guess === question.answer), answered: tally.answered + 1 };
}
