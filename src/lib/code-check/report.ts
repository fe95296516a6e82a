import type { Diagnostic, RunOptions } from '../compiler/types.ts';
import type { Place } from '../cpp/listing.ts';
import type { RngId } from '../dice/platforms.ts';
import type { MistakeId } from '../output-check/mistakes.ts';
import type { CodeNote } from './submission/submission.ts';

/** All that it takes to repeat one run of a student's program. Plain data. */
export interface RunSpec {
  /** Scripted dice: each `rand()` value, and the face that it stands for (0 for a draw that the program discards). */
  readonly script?: { readonly raw: readonly number[]; readonly faces: readonly number[] };
  /** Or these faces, given to every draw but those made at a spare place. */
  readonly dice?: { readonly faces: readonly number[]; readonly spares: readonly string[] };
  /** In place of those. Every `srand` restarts this seed; with neither, `srand` does as it is told. */
  readonly seed?: number;
  readonly rng?: RngId;
  /** Typed in turn, each when the program next reads. After the last, reading stops the run. */
  readonly input?: readonly string[];
  /** After the last of `input`, reading finds the end of the input instead. */
  readonly inputEnds?: boolean;
  readonly args?: readonly string[];
  readonly call?: RunOptions['call'];
  readonly time?: number;
}

export interface Check {
  /** The same for every submission of a game, so that it can head a column. */
  readonly id: string;
  /** The game's rules; or what the handout asks of the code besides. */
  readonly group: 'rules' | 'handout';
  /** What should be so, in a few words. */
  readonly title: string;
  /** Null if it could not be tested. */
  readonly passed: boolean | null;
  readonly message: string;
  readonly hint?: string;
  /** It fails only because that part is not written yet. */
  readonly isUnwritten?: boolean;
  /** It is untested because DiceStep could not judge what the program did. */
  readonly isUnsure?: boolean;
  readonly mistake?: MistakeId;
  /** The machine's edges that it tests. */
  readonly edges?: readonly string[];
  readonly place?: Place;
  /** The shortest run that shows the failure, or one that shows the pass. */
  readonly run?: RunSpec;
}

/** How a program turns `rand()` into dice. */
export interface DiceUse {
  readonly mapping: 'modulo' | 'scaled' | 'unknown';
  /** Where it calls `rand()` for something else, each as `pathOf` gives it. */
  readonly spares: readonly string[];
}

/** A line that leads to the failure. Code in its message is between backticks. */
export interface Cause extends Place {
  readonly message: string;
  /** A copy was changed, where the original was meant. */
  readonly isAboutCopy?: boolean;
  /** The run that it describes, and the event of that run's recording at which the line starts. */
  readonly run?: RunSpec;
  readonly event?: number;
}

export type CodeVerdict = 'pass' | 'fail' | 'compile-error' | 'inconclusive';

/** A diagnostic, with what it means where that is a common one. */
export interface ExplainedDiagnostic extends Diagnostic {
  readonly plain?: string;
  /** Other compilers accept the code. */
  readonly isOurLimit?: boolean;
}

/** Plain data, so that it can leave a worker. */
export interface CodeReport {
  readonly game: string | null;
  readonly verdict: CodeVerdict;
  /** The answer in a sentence. */
  readonly message: string;
  /** The parts of the assignment that are right so far, in a sentence. */
  readonly works?: string;
  /** Set if nothing is wrong but that this part is still to be written. */
  readonly next?: string;
  /** At most three, the likeliest first. */
  readonly causes: readonly Cause[];
  readonly mistakes: readonly MistakeId[];
  readonly checks: readonly Check[];
  readonly notes: readonly CodeNote[];
  readonly diagnostics: readonly ExplainedDiagnostic[];
  readonly dice: DiceUse;
  /** Its prompts kept the rules from being tested. */
  readonly needsAnswers?: boolean;
  /** It was built, and has a `main` to run. */
  readonly isRunnable: boolean;
}
