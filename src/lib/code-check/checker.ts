import type { Program } from '../compiler/types.ts';
import type { SourceFacts } from '../cpp/source-facts.ts';
import type { SourceText } from '../cpp/syntax.ts';
import type { OutputCheckers } from '../output-check/checker.ts';
import type { OutputReport } from '../output-check/report.ts';
import type { Check } from './report.ts';
import type { CodeNote } from './submission/submission.ts';
import type { DieTest } from './testing/calibration.ts';
import type { Fault, Rule, Suite } from './testing/rules.ts';
import type { Play, Reader, Runner, TestRun } from './testing/runner.ts';

export interface Candidate {
  readonly program: Program;
  /** As handed in. */
  readonly files: readonly SourceText[];
  readonly source: SourceFacts;
  /** Judges what a run printed, by the game that it is being checked as. */
  readonly checkOutput: (text: string) => OutputReport;
}

/** What there is to test in one program. */
export interface Exam {
  /** Whole games, by which to find what its prompts want. */
  readonly games?: readonly Play[];
  /** Why none of its rules can be tested, if that is known at once. */
  readonly refusal?: Fault;
  readonly die: Omit<DieTest, 'rule'>;
  /** Each is run only if those before it pass. */
  readonly suites: readonly Suite[];
  /** Its own view of a run that went wrong. With none, that is no fault. */
  excuse?(fault: Fault, run: TestRun): Fault | undefined;
  /** What the handout asks besides. `checks` are those of the rules, which it may put in its own words. */
  handout?(checks: readonly Check[]): Handout;
}

export interface Handout {
  readonly checks: readonly Check[];
  readonly notes: readonly CodeNote[];
}

/** How one game's submissions are recognised and tested. */
export interface CodeChecker {
  /** How much the source looks like this game. The highest score is taken, and 0 is no likeness at all. */
  resemblance(files: readonly SourceText[], source: SourceFacts): number;
  /** It calls the student's functions itself, so it can test them before there is a `main`. */
  readonly mayLackMain?: boolean;
  /** Every check but the two that all games have, in the order of a report. */
  readonly checks: readonly Rule[];
  readonly dicePerRoll: number;
  /** The id of the check that the dice are a fair 1 to 6. */
  readonly diceCheck: string;
  /** The assignment's parts in the order in which students build them, each with the ids of its checks. */
  readonly steps: readonly {
    readonly name: string;
    readonly isPlural?: boolean;
    readonly checks: readonly string[];
  }[];
  reader(candidate: Candidate): Reader;
  exam(candidate: Candidate, runner: Runner): Exam;
}

/** By game, for those that have them. */
export interface Checkers {
  readonly output: OutputCheckers;
  readonly code: ReadonlyMap<string, CodeChecker>;
}
