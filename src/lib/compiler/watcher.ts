import type { StackFrame } from '../cpp/listing.ts';
import { typeName } from './demangle.ts';
import type { Repeats } from './repeats.ts';
import type { MappedSite, MappedUnit } from './source-map.ts';
import type { Tracer } from './tracer.ts';
import type { Caller, Execution, ExecutionEnding, HostCall, RunError, ThrownException } from './types.ts';

/** Each limit is far beyond a 1,000-game championship, and is reached within a second or two. */
const MOST_HOOKS = 40_000_000;
const STEPS_PER_BUSY = 10_000;
/** In steps. */
const LATELY = 1000;
const MOST_OUTPUT = 4_000_000;
const MOST_WRITES = 1_500_000;
const MOST_THROWS = 20_000;
const DEEPEST_CALL = 4000;
const MOST_CALLS_LOGGED = 100_000;
const DEEPEST_STACK_KEPT = 40;

/**
 * A run that reaches a limit is called endless only if one call has made this many steps in a loop that need
 * never end. Otherwise it may only be long. Memory can fill in far fewer.
 */
const RUNAWAYS = {
  time: { kind: 'endless-loop', steps: 1000 },
  output: { kind: 'endless-output', steps: 1000 },
  memory: { kind: 'out-of-memory', steps: 30 },
} as const;

/** Thrown through the program to stop it. */
const STOP = new Error('The run was stopped');

export interface Frame {
  readonly name: string;
  site: Pick<MappedSite, 'file' | 'line'> & Partial<MappedSite>;
  stepsInOpenLoops: number;
  /** Of its locals, by slot. Only arrays are here, unless the run is recorded or probed. */
  addresses?: number[];
}

type Writable<Type> = { -readonly [Field in keyof Type]: Type[Field] };

interface InFlight {
  readonly index: number;
  /** What had happened by the throw, to go back to if nothing catches it. */
  readonly terminalLength: number;
  readonly rewind?: () => void;
}

const mayBeNull = (ending: ExecutionEnding): boolean =>
  ending.kind === 'crashed' || (ending.kind === 'error' && ending.error.kind === 'null');

/** Follows one run through its hooks: its stack, output and exceptions. It also stops a run that will not end. */
export class Watcher {
  stdout = '';
  repeats?: Repeats;
  readonly returnedAt: number[] = [];
  #stderr = '';
  #terminal = '';
  #ending?: ExecutionEnding;
  #stoppedAt: readonly StackFrame[] = [];
  #error?: Execution['error'];
  #steps = 0;
  #printedAt = -Infinity;
  #writesLeft = MOST_WRITES;
  #outputLeft = MOST_OUTPUT;
  readonly frames: Frame[] = [];
  readonly #calls: HostCall[] = [];
  readonly #exceptions: Writable<ThrownException>[] = [];
  readonly #inFlight: InFlight[] = [];
  /** Caught, but the next line will tell by which handler. */
  #landing?: InFlight;

  constructor(
    private readonly units: readonly MappedUnit[],
    private readonly tracer?: Tracer,
    private readonly mostSteps: number = MOST_HOOKS,
  ) {}

  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** The first ending stands: stopping a program runs its destructors, which must leave no mark. */
  stop(ending: ExecutionEnding): never {
    this.end(ending);
    throw STOP;
  }

  fail(error: RunError, runsOn: boolean): void {
    if (!this.#ending) this.#error ??= { ...error, after: this.#calls.length };
    if (!runsOn || !['unset', 'missing-return'].includes(error.kind)) this.stop({ kind: 'error', error });
  }

  end(ending: ExecutionEnding): void {
    if (this.#ending) return;
    this.#ending = ending;
    this.#stoppedAt = this.stack();
    this.tracer?.end();
  }

  enter(unit: number, index: number): number {
    if (this.frames.length === DEEPEST_CALL || this.#ending) this.stop({ kind: 'stack-overflow' });
    const info = this.units[unit].functions[index];
    this.tracer?.enter(info, this.#inFlight.length > 0);
    return this.frames.push({ name: info.name, site: info, stepsInOpenLoops: 0 });
  }

  at(depth: number, unit: number, index: number): void {
    if (++this.#steps > this.mostSteps || this.#ending) this.stop(this.#atLimit('time'));
    const site = this.units[unit].sites[index];
    // An exception leaves frames without telling.
    if (this.frames.length !== depth) this.frames.length = depth;
    const frame = this.frames[depth - 1];
    frame.site = site;
    if (site.isInOpenLoop) frame.stepsInOpenLoops++;
    if (site.startsPass && site.isInOpenLoop && this.repeats?.isRepeating(this.#steps, site))
      this.stop({ kind: this.#printedAt > this.#steps - LATELY ? 'endless-output' : 'endless-loop' });
    this.tracer?.at(depth, site);
    if (this.#landing) this.#land(this.#landing, site, depth);
    this.tracer?.line();
  }

  /** The program has read memory a million times more. */
  busy(): void {
    if ((this.#steps += STEPS_PER_BUSY) > this.mostSteps) this.stop(this.#atLimit('time'));
  }

  leave(depth: number): void {
    this.frames.length = depth - 1;
    this.tracer?.leave(depth);
  }

  /** Files and the screen share one allowance. */
  spendOutput(length: number): void {
    if ((this.#outputLeft -= length) < 0 || --this.#writesLeft < 0 || this.#ending)
      this.stop(this.#atLimit('output'));
  }

  write(stream: 'stdout' | 'stderr', text: string): void {
    this.spendOutput(text.length);
    this.#printedAt = this.#steps;
    this.#terminal += text;
    this.tracer?.printed(stream, text);
    if (stream === 'stdout') this.stdout += text;
    else this.#stderr += text;
  }

  called(kind: HostCall['kind'], value?: number | string): void {
    this.repeats?.forget();
    const outputLength = this.stdout.length;
    if (this.#calls.length < MOST_CALLS_LOGGED)
      this.#calls.push({
        kind,
        value,
        outputLength,
        terminalLength: this.#terminal.length,
        stack: this.callers(),
      });
    if (kind === 'rand') this.tracer?.add({ kind, value: Number(value) });
    if (kind === 'input' && value) this.tracer?.printed(kind, String(value));
  }

  threw(mangledType: string, message: string, again: boolean, error?: RunError): void {
    if (this.#exceptions.length === MOST_THROWS || this.#ending) this.stop(this.#atLimit('time'));
    // With more memory it might have carried on, so what a handler does next proves nothing.
    if (typeName(mangledType) === 'std::bad_alloc') this.stop(this.#atLimit('memory'));
    const [index, outputLength] = [this.#exceptions.length, this.stdout.length];
    this.#exceptions.push({
      type: typeName(mangledType),
      message,
      again,
      error,
      stack: this.stack(),
      tries: this.frames.slice(-DEEPEST_STACK_KEPT).map(({ site }) => site.tries ?? []),
      caughtAt: null,
      outputLength,
    });
    this.tracer?.add({ kind: 'throw', exception: index });
    this.#inFlight.push({ index, terminalLength: this.#terminal.length, rewind: this.tracer?.bookmark() });
  }

  caught(): void {
    this.#landing = this.#inFlight.pop();
  }

  /** If an exception is on its way, ends the run as g++ does: at the throw, with nothing unwound. */
  endIfUncaught(): void {
    const flight = this.#landing ?? this.#inFlight.at(0);
    if (!flight || this.#ending) return;
    const { type, message, stack, outputLength } = this.#exceptions[flight.index];
    this.#ending = { kind: 'uncaught', type, message };
    this.#stoppedAt = stack;
    this.stdout = this.stdout.slice(0, outputLength);
    this.#terminal = this.#terminal.slice(0, flight.terminalLength);
    flight.rewind?.();
    this.#exceptions.length = flight.index + 1;
  }

  execution(memoryIsFull: boolean): Execution {
    const stopped = this.#ending ?? { kind: 'exited', code: 0 };
    const starved = memoryIsFull && (stopped.kind === 'endless-loop' || mayBeNull(stopped));
    const missed = this.#fileThatEndedIt(stopped);
    const limited = missed && ({ kind: 'beyond-limit', limit: 'files', path: String(missed.value) } as const);
    return {
      stdout: this.stdout,
      stderr: this.#stderr,
      terminal: this.#terminal,
      ending: limited ?? (starved ? this.#atLimit('memory') : stopped),
      stack: missed?.stack ?? this.#stoppedAt,
      calls: this.#calls,
      exceptions: this.#exceptions,
      error: limited || starved ? undefined : this.#error,
      returnedAt: this.returnedAt,
      steps: this.#steps,
      recording: this.tracer?.recording(),
    };
  }

  #atLimit(limit: keyof typeof RUNAWAYS): ExecutionEnding {
    const { kind, steps } = RUNAWAYS[limit];
    const isRunaway = this.frames.some(({ stepsInOpenLoops }) => stepsInOpenLoops >= steps);
    return isRunaway ? { kind } : { kind: 'beyond-limit', limit };
  }

  /** The failure to open a file, if the program gave up because of it. Many just carry on without. */
  #fileThatEndedIt(ending: ExecutionEnding): HostCall | undefined {
    const draws = this.#calls.findLastIndex(({ kind }) => kind === 'rand');
    // A game that never rolled gave up, but a recorded program need be no game.
    const gaveUp =
      ending.kind === 'exited'
        ? ending.code !== 0 || (draws < 0 && !this.tracer)
        : ending.kind === 'uncaught' || mayBeNull(ending);
    // The null pointer that fopen gave may be used at any time afterwards.
    const from = mayBeNull(ending) ? 0 : draws + 1;
    return gaveUp ? this.#calls.slice(from).find(({ kind }) => kind === 'missing-file') : undefined;
  }

  #land({ index }: InFlight, { file, line, handler }: MappedSite, depth: number): void {
    const exception = this.#exceptions[index];
    // A handler that takes a copy first runs the copy constructor, a level down.
    if (exception.stack[depth - 1]?.name !== this.frames[depth - 1].name && depth <= DEEPEST_STACK_KEPT)
      return;
    exception.caughtAt = {
      file,
      line: handler?.line ?? line,
      handler,
      depth: Math.min(depth, exception.stack.length) - 1,
    };
    this.#landing = undefined;
    this.tracer?.add({ kind: 'catch', exception: index });
  }

  stack(): StackFrame[] {
    return this.callers().map(({ name, file, line }) => ({ name, file, line }));
  }

  callers(): Caller[] {
    return this.frames
      .slice(-DEEPEST_STACK_KEPT)
      .map(({ name, site: { file, line, column = 0 } }) => ({ name, file, line, column }));
  }
}
