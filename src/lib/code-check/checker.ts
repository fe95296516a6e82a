import type { SourceFacts } from '../cpp/source-facts.ts';
import type { Remark } from './submission/submission.ts';
import type { Program, SourceText } from '../compiler/types.ts';
import type { Check, DiceUse } from './report.ts';

export interface Candidate {
  readonly program: Program;
  /** As handed in. */
  readonly files: readonly SourceText[];
  readonly source: SourceFacts;
}

export interface Findings {
  /** Any failure fails the submission. Failing that, any untested rule leaves it inconclusive. */
  readonly checks: readonly Check[];
  readonly notes: readonly Remark[];
  readonly dice: DiceUse;
}

/** How one game's submissions are recognised and tested. Each game exports one from `exam/examiner.ts`. */
export interface Examiner {
  /** How much the source looks like this game. The highest score is taken. */
  resemblance(files: readonly SourceText[], source: SourceFacts): number;
  /** It calls the student's functions itself, so it can test them before there is a `main`. */
  readonly mayLackMain?: boolean;
  examine(candidate: Candidate): Findings;
}
