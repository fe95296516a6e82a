// A recorded run. It is plain data, so that it can leave a worker.
import type { Condition } from '../cpp/conditions.ts';
import type { Place } from '../cpp/listing.ts';
import type { DataTypes } from './debug-info.ts';
import type { Site } from './instrument.ts';
import type { FunctionInfo } from './types.ts';
import type { VariableInfo } from './variables.ts';
import type { MemoryLog } from './write-log.ts';

export interface RecordOptions {
  /** A run that is too long to keep whole is recorded again from this line on, counting every line run. */
  readonly resumeAt?: number;
  /** Sends the test that guards this `throw` towards it, once, the first time that it is made from this event on. */
  readonly force?: Place & { readonly from: number };
}

/** Where a local was, from an event on. Only an array whose length is chosen as the program runs ever moves. */
export interface Placement {
  readonly event: number;
  readonly address: number;
  readonly size: number;
}

/** One call of one of the student's functions. */
export interface Call {
  readonly function: FunctionInfo;
  /** 1 for `main`. */
  readonly depth: number;
  readonly caller?: Call;
  /** Where the caller was. */
  readonly from?: Site;
  /** By each local's slot. */
  readonly places: Placement[][];
  /** The lowest address of its part of the stack. */
  floor: number;
}

interface Moment {
  /** Both are absent once `main` has returned. */
  readonly call?: Call;
  readonly site?: Site;
  /** How much of `stdout` had been printed. */
  readonly outputLength: number;
  /** How many entries the memory log had. */
  readonly written: number;
}

export interface LineEvent extends Moment {
  readonly kind: 'line';
  readonly call: Call;
  readonly site: Site;
  /** The line is not starting, but going on after a call of this function. `bits` are those of a number that it returned. */
  readonly back?: { readonly from: FunctionInfo; readonly bits?: bigint };
  /** The last condition that was settled before the next event. */
  test?: { readonly condition: Condition; readonly outcome: boolean; readonly forced: boolean };
}

export type TraceEvent =
  /** A line is about to run. */
  | LineEvent
  | (Moment & { readonly kind: 'rand'; readonly value: number })
  /** These index `Execution.exceptions`. */
  | (Moment & { readonly kind: 'throw' | 'catch'; readonly exception: number })
  /** An exception on its way runs a destructor, which is `call`. */
  | (Moment & { readonly kind: 'destroy' })
  | (Moment & { readonly kind: 'end' });

/** Memory from `new` or `malloc`, which is there from one event until just before another. */
export interface HeapBlock {
  readonly address: number;
  readonly size: number;
  /** Counts the blocks of its size, to give it a name that stays the same. */
  number: number;
  from: number;
  until: number;
}

/** Text in the console, and the event during which it came. */
export interface ConsoleText {
  readonly stream: 'stdout' | 'stderr' | 'input';
  text: string;
  /** Absent in a part of the run that was not recorded. */
  readonly event?: number;
}

export interface Recording {
  /** Each comes after its caller. That keeps a copy of the recording from following a deep stack by recursion. */
  readonly calls: readonly Call[];
  readonly events: readonly TraceEvent[];
  /** A long run has a part left out, before the event with this index. If there is no such event, its end is left out too. */
  readonly gap?: { readonly event: number; readonly lines: number };
  /** How many lines ran, whether they were recorded or not. */
  readonly lines: number;
  readonly console: readonly ConsoleText[];
  readonly memory: MemoryLog;
  /** In order of address, then of time. */
  readonly heap: readonly HeapBlock[];
  readonly heapStart: number;
  /** The address of each global and static local. */
  readonly globals: ReadonlyMap<VariableInfo, number>;
  readonly types: DataTypes;
  /** The lines that have code. */
  readonly stops: readonly Place[];
}
