import type { Place, StackFrame } from '../cpp/listing.ts';
import type { CatchClause, TryBlock } from '../cpp/source-facts.ts';
import type { SourceText } from '../cpp/syntax.ts';
import type { TypeId } from './debug-info.ts';
import type { Point } from './points.ts';
import type { Recording, RecordOptions } from './recording.ts';
import type { Running } from './running.ts';
import type { UncatchableThrow } from './throws.ts';

export interface Diagnostic extends Partial<Place> {
  readonly severity: 'error' | 'warning';
  readonly column?: number;
  /** As the compiler or linker words it. */
  readonly message: string;
  /** Such as `-Wuninitialized`. */
  readonly flag?: string;
}

export interface BuildOptions {
  /** The platform's RAND_MAX, for a program that uses it. */
  readonly randMax?: number;
  /** Stand-ins for headers that this target lacks, by the name that is included. */
  readonly headers?: readonly SourceText[];
  /** Its functions will be called one at a time, so it builds with no `main`. */
  readonly mayLackMain?: boolean;
}

export interface Build {
  readonly diagnostics: readonly Diagnostic[];
  /** Absent if there is an error. */
  readonly program?: Program;
}

/** A function that the student wrote, or that the compiler wrote for their class. */
export interface FunctionInfo extends Place {
  /** With its class: `Die::roll`. */
  readonly name: string;
  readonly returns: TypeId;
  /** How many ints it takes, if it is not a member and `RunOptions.call` can call it. */
  readonly callableWith?: number;
}

export interface Program {
  readonly functions: readonly FunctionInfo[];
  /** Without one, it can be run only with `RunOptions.call`. */
  readonly hasMain: boolean;
  readonly points: readonly Point[];
  readonly uncatchable: readonly UncatchableThrow[];
  /** Each run starts afresh. It always returns, and never throws for anything that the program does. */
  run(options?: RunOptions): Execution;
}

/** Sees a run's values as they are made, and may change them. */
export interface Probe {
  /** With none given, it watches every point. */
  readonly points?: readonly Point[];
  /** Gives the value for the program to go on with. `PointKind` says what the numbers are. */
  at(point: Point, value: number, a: number, b: number, running: Running): number;
}

/** Its column tells two calls on one line apart. */
export interface Caller extends StackFrame {
  readonly column: number;
}

/** Where the program is as it draws or reads. */
export interface Asking {
  readonly stack: readonly Caller[];
  readonly output: string;
  /** Anything but a number would make this read fail. */
  readonly wantsNumber: boolean;
}

export interface RunOptions {
  /** Gives each `rand()` value. Undefined stops the run as `out-of-dice`. Absent: always 0. */
  readonly rand?: (asking: Asking) => number | undefined;
  readonly srand?: (seed: number) => void;
  /** Asked when the program reads. An empty string is the end of input; undefined stops the run as `waiting-for-input`. */
  readonly input?: (asking: Asking) => string | undefined;
  /** What the clock starts at, in seconds. It also seeds `random_device`. */
  readonly time?: number;
  readonly args?: readonly string[];
  /** Calls one function in place of `main`, this many times. */
  readonly call?: { readonly name: string; readonly args?: readonly number[]; readonly times?: number };
  /** Asks for `Execution.recording`. */
  readonly record?: RecordOptions;
  readonly probe?: Probe;
  /** Lets it run on past a value that was never set or never returned, as a native program would. */
  readonly runsOn?: boolean;
  /** Lowers the limit on the number of steps. */
  readonly mostSteps?: number;
}

/** Something that C++ does not allow, and that a native program may get away with. */
export interface RunError extends Place {
  readonly kind: 'index' | 'null' | 'dangling' | 'unset' | 'division' | 'missing-return';
  /** Code in it is between backticks. */
  readonly message: string;
  /** The source of the variable or pointer. */
  readonly code?: string;
}

export type ExecutionEnding =
  | { readonly kind: 'exited'; readonly code: number }
  /** After `RunOptions.call`: what each call returned. */
  | { readonly kind: 'returned'; readonly values: readonly (number | undefined)[] }
  | { readonly kind: 'uncaught'; readonly type: string; readonly message: string }
  | { readonly kind: 'error'; readonly error: RunError }
  | { readonly kind: 'crashed'; readonly cause: string }
  | { readonly kind: 'endless-loop' | 'endless-output' | 'stack-overflow' | 'out-of-memory' }
  /** It needs more than DiceStep gives a program, and may be right. */
  | { readonly kind: 'beyond-limit'; readonly limit: 'time' | 'output' | 'memory' }
  | { readonly kind: 'beyond-limit'; readonly limit: 'files'; readonly path: string }
  | { readonly kind: 'waiting-for-input' | 'out-of-dice' };

/** A call from the program to the world outside it. */
export interface HostCall {
  readonly kind: 'rand' | 'srand' | 'input' | 'system' | 'sleep' | 'random-device' | 'missing-file';
  /** The value drawn, the seed, the input given, the command or the path. */
  readonly value?: number | string;
  /** How much of `stdout` had been printed, and of `terminal`. */
  readonly outputLength: number;
  readonly terminalLength: number;
  /** The student's frames, outermost first. */
  readonly stack: readonly Caller[];
}

export interface ThrownException {
  readonly type: string;
  readonly message: string;
  /** Set if `at` threw it. */
  readonly error?: RunError;
  /** By a bare `throw;`. */
  readonly again: boolean;
  /** Outermost first. Its last frame is where it was thrown, or where the library that threw it was called. */
  readonly stack: readonly StackFrame[];
  /** For each frame of `stack`, the try blocks that it was in, innermost first. */
  readonly tries: readonly (readonly TryBlock[])[];
  /** The `catch` line, and the index in `stack` of its frame. Null if uncaught. */
  readonly caughtAt: (Place & { readonly depth: number; readonly handler?: CatchClause }) | null;
  readonly outputLength: number;
}

export interface Execution {
  readonly stdout: string;
  readonly stderr: string;
  /** Both streams, as a terminal would show them. */
  readonly terminal: string;
  readonly ending: ExecutionEnding;
  /** Where it stopped, if it did not reach its end. */
  readonly stack: readonly StackFrame[];
  readonly calls: readonly HostCall[];
  readonly exceptions: readonly ThrownException[];
  /** The first, whether or not it stopped the run, and how many of `calls` came before it. */
  readonly error?: RunError & { readonly after: number };
  /** After `RunOptions.call`: how much of `stdout` had been printed as each call returned. */
  readonly returnedAt: readonly number[];
  readonly steps: number;
  readonly recording?: Recording;
}
