import { shortType, Thrown, type ThrownClass } from '../dice/exceptions.ts';
import type { Place } from '../cpp/listing.ts';
import * as captions from './exception-narration.ts';
import { Halt, type ActiveFrame, type Recorder } from './recorder.ts';
import type { Flight, HandlerVerdict, LineRange } from './step.ts';

export interface Handler<Result> {
  /** The `catch` line. */
  readonly anchor: string;
  readonly type: ThrownClass;
  /** Runs as the exception lands, before the class sees the catch line. */
  readonly entered: (error: Thrown) => void;
  readonly body: (error: Thrown) => Result;
}

interface ActiveHandler {
  readonly depth: number;
  readonly handler: Handler<unknown>;
}

/** Calls, `try` and `throw` for a game's program: real ones, with each frame noted as it is left. */
export class CallStack {
  /** In the order that C++ tries them. */
  #handlers: ActiveHandler[] = [];

  constructor(
    private readonly recorder: Recorder,
    private readonly terminating: () => void = () => undefined,
  ) {}

  call<Result>(name: string, body: () => Result): Result {
    const { frames } = this.recorder;
    const frame: ActiveFrame = { name, place: { file: '', line: 0 }, variables: new Map(), objects: [] };
    frames.push(frame);
    try {
      const result = body();
      this.#destroyLocals(frame);
      return result;
    } catch (error) {
      if (error instanceof Thrown) this.#unwind(frame, error);
      throw error;
    } finally {
      frames.pop();
    }
  }

  /** Declares a local whose destructor the class should see. */
  own(name: string, type: string, describe: () => string): void {
    this.recorder.frame.objects.push({ name, type });
    this.recorder.set(name, describe);
  }

  attempt<Result>(body: () => Result, handlers: readonly Handler<Result>[]): Result {
    const outer = this.#handlers;
    const depth = this.recorder.frames.length - 1;
    this.#handlers = [...handlers.map((handler) => ({ depth, handler })), ...outer];
    try {
      return body();
    } catch (error) {
      // A handler is not inside its own try.
      this.#handlers = outer;
      if (!(error instanceof Thrown)) throw error;
      for (const [index, handler] of handlers.entries()) {
        if (!(error instanceof handler.type)) {
          this.#mismatch(error, handler);
          continue;
        }
        this.#catch(error, handlers, index);
        return handler.body(error);
      }
      throw error;
    } finally {
      this.#handlers = outer;
    }
  }

  /**
   * Call it just before `throw`. Like C++, it looks for a handler before anything is unwound,
   * and ends the program on the spot if there is none.
   */
  throwing(anchor: string, error: Thrown, again: boolean = false): Thrown {
    const { recorder } = this;
    recorder.at(anchor);
    const match = this.#handlers.find(({ handler }) => error instanceof handler.type);
    const thrown = { type: error.cppType, message: error.message };
    recorder.logRoll('throw', true);
    recorder.exceptions.push({
      ...thrown,
      roll: recorder.roll,
      thrownAt: recorder.frame.place,
      caughtAt: match ? recorder.listing.place(match.handler.anchor) : null,
      stack: recorder.frames.map(({ name, place }) => ({ name, ...place })).reverse(),
    });
    const { state } = recorder.machine;
    const guarded = this.#handlers.map(({ depth }) => depth);
    recorder.flight = {
      ...thrown,
      state,
      catcher: match?.depth,
      guarded,
      handlers: [],
      unwound: [],
      skipped: [],
    };
    recorder.say(captions.throwCaption(error, recorder.frame.name, again));
    recorder.record('throw', recorder.frame.place, `throws ${shortType(error.cppType)}`);
    if (!match) this.#terminate(error);
    return error;
  }

  #terminate(error: Thrown): never {
    for (const { handler } of this.#handlers) this.#mismatch(error, handler);
    this.terminating();
    this.recorder.say(captions.TERMINATE_CAPTION);
    this.recorder.record('terminate', this.recorder.frame.place, 'std::terminate');
    throw new Halt({ kind: 'terminated', stderr: captions.terminateMessage(error) });
  }

  #mismatch(error: Thrown, handler: Handler<unknown>): void {
    const place = this.recorder.listing.place(handler.anchor);
    this.#extendFlight({ handlers: [{ ...place, outcome: 'no match' }] });
    this.recorder.say(captions.mismatchCaption(error, handler.type));
    this.recorder.record('mismatch', place, 'no match');
  }

  #catch(error: Thrown, handlers: readonly Handler<unknown>[], index: number): void {
    const { recorder } = this;
    const places = handlers.map(({ anchor }) => recorder.listing.place(anchor));
    const verdicts = places
      .slice(index)
      .map((place, later): HandlerVerdict => ({ ...place, outcome: later ? 'never tried' : 'matches' }));
    this.#extendFlight({ handlers: verdicts, skipped: [between(recorder.frame.place, places[0])] });
    recorder.frame.place = places[index];
    recorder.say(
      captions.catchCaption(error, handlers[index].type, recorder.frame.name, verdicts.length - 1),
    );
    handlers[index].entered(error);
    recorder.record('catch', places[index], 'caught here');
    recorder.flight = undefined;
  }

  #unwind(frame: ActiveFrame, error: Thrown): void {
    const { recorder } = this;
    const skipped = between(frame.place, recorder.listing.functionEnd(frame.place));
    const hadHandlers = recorder.flight?.handlers.some((verdict) => within(skipped, verdict)) ?? false;
    this.#extendFlight({ skipped: [skipped] });
    recorder.say(captions.unwindCaption(frame.name, hadHandlers));
    recorder.record('unwind', frame.place, `${shortType(error.cppType)} leaves`);
    this.#destroyLocals(frame);
    this.#extendFlight({ unwound: [frame.name] });
  }

  #destroyLocals(frame: ActiveFrame): void {
    const { recorder } = this;
    for (const { name, type } of frame.objects.reverse()) {
      frame.place = recorder.listing.functionEnd(frame.place);
      frame.variables.set(name, 'destroyed');
      if (recorder.flight) recorder.say(captions.destroyCaption(name, type, frame.name));
      recorder.record(recorder.flight ? 'destroy' : 'line', frame.place, `~${type}() destroys ${name}`);
    }
  }

  #extendFlight({ handlers = [], unwound = [], skipped = [] }: Partial<Flight>): void {
    const { flight } = this.recorder;
    if (!flight) return;
    this.recorder.flight = {
      ...flight,
      handlers: [...flight.handlers, ...handlers],
      unwound: [...flight.unwound, ...unwound],
      skipped: [...flight.skipped, ...skipped],
    };
  }
}

function between(first: Place, last: Place): LineRange {
  return { file: first.file, from: first.line + 1, to: last.line - 1 };
}

export function within(range: LineRange, { file, line }: Place): boolean {
  return file === range.file && line >= range.from && line <= range.to;
}
