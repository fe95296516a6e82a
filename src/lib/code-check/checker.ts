import type { Program } from '../compiler/types.ts';
import type { SourceFacts } from '../cpp/source-facts.ts';
import type { SourceText } from '../cpp/syntax.ts';
import type { OutputCheckers } from '../output-check/checker.ts';
import type { Combined, OutputReport } from '../output-check/report.ts';
import type { Check, DiceUse } from './report.ts';
import type { CodeNote } from './submission/submission.ts';

export interface Candidate {
  readonly program: Program;
  /** As handed in. */
  readonly files: readonly SourceText[];
  readonly source: SourceFacts;
  /** Judges what a run printed, by the game that it is being checked as. */
  readonly checkOutput: (text: string) => OutputReport;
  readonly combine: (reports: readonly OutputReport[]) => Combined;
}

export interface Findings {
  /** Any failure fails the submission. Failing that, any untested rule leaves it inconclusive. */
  readonly checks: readonly Check[];
  readonly notes: readonly CodeNote[];
  readonly dice: DiceUse;
}

/** How one game's submissions are recognised and tested. */
export interface CodeChecker {
  /** How much the source looks like this game. The highest score is taken, and 0 is no likeness at all. */
  resemblance(files: readonly SourceText[], source: SourceFacts): number;
  /** It calls the student's functions itself, so it can test them before there is a `main`. */
  readonly mayLackMain?: boolean;
  /** The id of the check that the dice are a fair 1 to 6. */
  readonly diceCheck: string;
  check(candidate: Candidate): Findings;
}

/** By game, for those that have them. */
export interface Checkers {
  readonly output: OutputCheckers;
  readonly code: ReadonlyMap<string, CodeChecker>;
}
