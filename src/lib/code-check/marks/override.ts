// What a marker adds to the automatic mark.
import { inHundredths, type Mark } from './mark.ts';
import { readPoints } from './rubric.ts';

export interface Override {
  /** As it was typed. */
  readonly text: string;
  /** Full marks at the time, so that it keeps its worth if the points change. */
  readonly outOf: number | null;
  /** The student has handed in other work since. */
  readonly isOutdated?: boolean;
}

export interface Remark {
  readonly override?: Override;
  readonly comment?: string;
}

export function withRemark(automatic: Mark, { override, comment }: Remark = {}): Mark {
  if (!override || override.text.trim() === '') return { ...automatic, comment };
  const { maxScore } = automatic;
  const { text, outOf, isOutdated } = override;
  const points = readPoints(text);
  const waiting = (problem: string): Mark => ({ ...automatic, score: null, problem, comment });
  if (points === undefined) return waiting('The mark must be a number, such as 12 or 12.5.');
  if (isOutdated) return waiting('Newer work came in after the mark was given.');
  const score = outOf && maxScore ? inHundredths((points / outOf) * maxScore) : points;
  return { ...automatic, score, isOverridden: true, comment };
}
