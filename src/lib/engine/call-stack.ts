import { Thrown, type ThrownClass } from '../dice/exceptions.ts';
import { ExceptionNarrator, terminateMessage, type CatchSite } from './exception-narration.ts';
import type { ActiveFrame, Instance } from './memory.ts';
import { Halt, type Recorder } from './recorder.ts';

export interface Handler<Result> {
  /** The `catch` line. */
  readonly anchor: string;
  readonly type: ThrownClass;
  /** Runs as the exception lands, before the class sees the catch line. */
  readonly entered: (error: Thrown) => void;
  readonly body: (error: Thrown) => Result;
}

type ActiveHandler = Handler<unknown> & { readonly depth: number };

/** Calls, `try` and `throw` for a game's program: real ones, with each frame noted as it is left. */
export class CallStack {
  /** In the order that C++ tries them. */
  #handlers: ActiveHandler[] = [];
  /** There while an exception is on its way. */
  #narrator?: ExceptionNarrator;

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
      if (error instanceof Thrown) {
        const end = this.recorder.listing.functionEnd(frame.place);
        this.#narrator?.unwinds(name, frame.place, end, () => this.#destroyLocals(frame));
      }
      throw error;
    } finally {
      frames.pop();
    }
  }

  /** Declares a local whose destructor the class should see. */
  own(name: string, type: string, object: Instance): void {
    this.recorder.frame.objects.push({ name, type });
    this.recorder.set(name, object);
  }

  attempt<Result>(body: () => Result, handlers: readonly Handler<Result>[]): Result {
    const outer = this.#handlers;
    const depth = this.recorder.frames.length - 1;
    this.#handlers = [...handlers.map((handler) => ({ ...handler, depth })), ...outer];
    try {
      return body();
    } catch (error) {
      // A handler is not inside its own try.
      this.#handlers = outer;
      if (!(error instanceof Thrown)) throw error;
      for (const [index, handler] of handlers.entries()) {
        if (error instanceof handler.type) return this.#catch(error, handlers, index);
        this.#narrator?.passesOver(this.#siteOf(handler));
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
    const match = this.#handlers.find(({ type }) => error instanceof type);
    const thrown = { type: error.cppType, message: error.message };
    recorder.logRoll('throw', true);
    recorder.exceptions.push({
      ...thrown,
      roll: recorder.roll,
      thrownAt: recorder.frame.place,
      caughtAt: match ? recorder.listing.place(match.anchor) : null,
      stack: recorder.frames.map(({ name, place }) => ({ name, ...place })).reverse(),
    });
    const guarded = this.#handlers.map(({ depth }) => depth);
    const flight = { ...thrown, state: recorder.machine.state, catcher: match?.depth, guarded };
    this.#narrator = new ExceptionNarrator(flight, (kind, place, note, caption, soFar) => {
      recorder.flight = soFar;
      recorder.say(caption);
      recorder.record(kind, place, note);
    });
    this.#narrator.throws(recorder.frame.place, recorder.frame.name, again);
    if (match) return error;
    for (const handler of this.#handlers) this.#narrator.passesOver(this.#siteOf(handler));
    this.terminating();
    this.#narrator.terminates(recorder.frame.place);
    throw new Halt({ kind: 'terminated', stderr: terminateMessage(error.cppType, error.message) });
  }

  #siteOf({ anchor, type }: Handler<unknown>): CatchSite {
    return { ...this.recorder.listing.place(anchor), type: new type().cppType };
  }

  #catch<Result>(error: Thrown, handlers: readonly Handler<Result>[], index: number): Result {
    const { recorder } = this;
    const sites = handlers.map((handler) => this.#siteOf(handler));
    this.#narrator?.skips(recorder.frame.place, sites[0]);
    recorder.at(handlers[index].anchor);
    handlers[index].entered(error);
    this.#narrator?.isCaught(recorder.frame.name, sites[index], sites.slice(index + 1));
    this.#narrator = recorder.flight = undefined;
    return handlers[index].body(error);
  }

  #destroyLocals(frame: ActiveFrame): void {
    for (const { name, type } of frame.objects.reverse()) {
      frame.place = this.recorder.listing.functionEnd(frame.place);
      this.recorder.destroy(name);
      if (this.#narrator) this.#narrator.destroys(frame.place, frame.name, type, name);
      else this.recorder.record('line', frame.place, `~${type}() destroys ${name}`);
    }
  }
}
