import type { Place, StackFrame } from '../cpp/listing.ts';
import type { DiceSource, Draw } from '../dice/source.ts';
import type { SavedMachine } from './machine.ts';
import type { Variable } from './value.ts';

export interface Caption {
  /** What just happened, for the back row. */
  readonly headline: string;
  /** Why. */
  readonly detail: string;
  /** In place of the detail, while the values of `rand()` are on show. */
  readonly working?: string;
}

export interface Frame extends StackFrame {
  readonly variables: readonly Variable[];
}

export interface Scoreboard {
  readonly columns: readonly number[];
  readonly rows: readonly {
    readonly name: string;
    /** One for each column played so far. */
    readonly scores: readonly number[];
    readonly total: number;
    /** Games won so far in a championship. */
    readonly wins?: number;
  }[];
}

/** A number for the back row: a score, say. */
export interface Figure {
  readonly name: string;
  readonly value: number;
}

/** What a game adds to its diagram from the machine's context. */
export interface Annotations {
  readonly stateNotes?: Readonly<Record<string, string | undefined>>;
  readonly edgeLabels?: Readonly<Record<string, string | undefined>>;
  readonly key?: number;
  readonly board?: Scoreboard;
  readonly figures?: readonly Figure[];
}

export interface MachineView extends Annotations {
  readonly state: string;
  /** The edges taken during this roll, or since a pause within it. */
  readonly taken: readonly string[];
  /** Each edge taken so far in this game, once. */
  readonly path: readonly string[];
}

export interface LineRange {
  readonly file: string;
  readonly from: number;
  readonly to: number;
}

export interface HandlerVerdict extends Place {
  readonly outcome: 'matches' | 'no match' | 'never tried';
}

/** An exception between its throw and its catch. */
export interface Flight {
  readonly type: string;
  readonly message: string;
  /** The machine's state at the throw. */
  readonly state: string;
  /** The index in the stack of the frame that will catch it; absent if none will. */
  readonly catcher?: number;
  /** The indexes in the stack of the frames that are inside a `try`. */
  readonly guarded: readonly number[];
  readonly handlers: readonly HandlerVerdict[];
  /** The frames left so far, innermost first. */
  readonly unwound: readonly string[];
  readonly skipped: readonly LineRange[];
}

export type StepKind = 'line' | 'throw' | 'mismatch' | 'unwind' | 'destroy' | 'catch' | 'terminate' | 'exit';

/** One moment of a run. A call is shown before it runs, and any other line just after. */
export interface Step extends Place {
  readonly kind: StepKind;
  /** The roll that this step belongs to; 0 before the first. */
  readonly roll: number;
  /** Stepping by roll halts here. */
  readonly stop: boolean;
  /** A link's `line` does not count it. See `Position`. */
  readonly isInner?: boolean;
  /** The program waits here for input: the index in the setup's choices of the one that it reads. */
  readonly choice?: number;
  /** Shown beside the line: a condition's value, say. */
  readonly note?: string;
  readonly caption: Caption;
  readonly dice: readonly Draw[];
  readonly machine: MachineView;
  /** Outermost first. */
  readonly stack: readonly Frame[];
  readonly flight?: Flight;
  /** How much of its chapter's output has been printed. */
  readonly outputLength: number;
}

export interface RollRecord {
  readonly roll: number;
  readonly faces: readonly number[];
  /** What was drawn, where that never reached the dice. */
  readonly lost?: readonly number[];
  readonly threw: boolean;
  /** A word or two for the timeline. */
  readonly label: string;
}

export interface ExceptionRecord {
  readonly type: string;
  readonly message: string;
  readonly roll: number;
  readonly thrownAt: Place;
  readonly caughtAt: Place | null;
  /** At the throw, innermost first. */
  readonly stack: readonly StackFrame[];
}

/** Enough to start a later game of a championship without playing the earlier ones. */
export interface Checkpoint {
  readonly rollsMade: number;
  readonly source: DiceSource;
  readonly machine: SavedMachine;
}

export type Ending =
  | { readonly kind: 'exited'; readonly code: number }
  | { readonly kind: 'terminated'; readonly stderr: string }
  | { readonly kind: 'waiting'; readonly needs: 'dice' | 'choice' }
  | { readonly kind: 'continues'; readonly next: Checkpoint };

/** One game of a run. Only a championship has more than one. */
export interface Chapter {
  /** Empty unless the chapter was traced. */
  readonly steps: readonly Step[];
  readonly output: string;
  readonly rolls: readonly RollRecord[];
  /** Every edge taken, in order. */
  readonly edges: readonly string[];
  readonly exceptions: readonly ExceptionRecord[];
  readonly ending: Ending;
}
