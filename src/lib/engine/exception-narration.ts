// What is shown of an exception from its throw to its catch, in our programs and in a student's alike.
import { withArticle } from '../base/words.ts';
import type { Place } from '../cpp/listing.ts';
import { isKindOf, shortType } from '../dice/exceptions.ts';
import type { Caption, Flight, HandlerVerdict, LineRange, StepKind } from './step.ts';

/** A `catch` line, and the type that it asks for. */
export interface CatchSite extends Place {
  readonly type: string;
}

/** Records one step. */
export type ShowStep = (kind: StepKind, place: Place, note: string, caption: Caption, flight: Flight) => void;

function whyHandler(thrown: string, wanted: string, matches: boolean): string {
  if (wanted === '...') return 'catch (...) takes anything at all.';
  if (thrown === wanted) return `The handler asks for ${wanted}, the very type that was thrown.`;
  if (matches) return `The handler asks for ${wanted}, and ${thrown} is a kind of ${wanted}.`;
  if (isKindOf(wanted, thrown))
    return `Every ${wanted} is ${withArticle(thrown)}, but not the other way round.`;
  return `The type ${thrown} is not a kind of ${wanted}, and catch does not convert it into one.`;
}

const between = (first: Place, last: Place): LineRange => ({
  file: first.file,
  from: first.line + 1,
  to: last.line - 1,
});

/** Follows one exception. Each method is one thing that happens to it, and shows one step. */
export class ExceptionNarrator {
  #flight: Flight;
  readonly #type: string;
  /** Some handler in the frame that it has reached has been tried. */
  #triedHere = false;

  constructor(
    thrown: Omit<Flight, 'handlers' | 'unwound' | 'skipped'>,
    private readonly show: ShowStep,
  ) {
    this.#flight = { ...thrown, handlers: [], unwound: [], skipped: [] };
    this.#type = shortType(thrown.type);
  }

  /** `again` is for a bare `throw;`. */
  throws(place: Place, thrower: string, again: boolean): void {
    const carries = this.#flight.message && `It carries the message “${this.#flight.message}”. `;
    const headline = again ? `${thrower} gives up and throws again.` : `${thrower} throws ${this.#type}.`;
    const detail = again
      ? `With nothing after it, throw passes on the same ${this.#type}. A try does not guard its own handlers.`
      : `${carries}C++ now looks through the callers for a handler.`;
    this.#step('throw', place, `throws ${this.#type}`, headline, detail);
  }

  passesOver(handler: CatchSite): void {
    const wanted = shortType(handler.type);
    this.#triedHere = true;
    this.#judge(handler, 'no match');
    const headline = `The handler for ${wanted} does not match.`;
    this.#step('mismatch', handler, 'no match', headline, whyHandler(this.#type, wanted, false));
  }

  /** `destroyLocals` is called while the frame is still on the stack. */
  unwinds(name: string, place: Place, functionEnd: Place, destroyLocals: () => void): void {
    this.skips(place, functionEnd);
    const headline = `${this.#triedHere ? 'No handler here matches' : 'No try guards this line'}: ${name} is unwound.`;
    const detail = 'The rest of the function is skipped. It never returns in the normal way.';
    this.#step('unwind', place, `${this.#type} leaves`, headline, detail);
    destroyLocals();
    this.#triedHere = false;
    this.#flight = { ...this.#flight, unwound: [...this.#flight.unwound, name] };
  }

  /** Only our own objects are known by name, and only of their destructors is it known who wrote them. */
  destroys(place: Place, owner: string, type: string, name?: string): void {
    const [object, written] = name
      ? [name, ', which the compiler wrote, so nothing leaks']
      : [withArticle(type), ''];
    const detail = `Leaving ${owner} by an exception still runs ~${type}()${written}.`;
    const headline = `On the way out, ${object} is destroyed.`;
    this.#step('destroy', place, `~${type}() destroys ${object}`, headline, detail);
  }

  /** The lines between two places do not run. */
  skips(from: Place, to: Place): void {
    this.#flight = { ...this.#flight, skipped: [...this.#flight.skipped, between(from, to)] };
  }

  /** The handler's type is absent if the source does not show it. `untried` are its try's later handlers. */
  isCaught(catcher: string, handler: Place & Partial<CatchSite>, untried: readonly Place[]): void {
    this.#judge(handler, 'matches');
    for (const later of untried) this.#judge(later, 'never tried');
    const why = handler.type
      ? whyHandler(this.#type, shortType(handler.type), true)
      : 'Its handler runs next.';
    const order = untried.length > 0 ? ' The first match wins, so the next handler is never tried.' : '';
    this.#step('catch', handler, 'caught here', `${catcher} catches the ${this.#type}.`, why + order);
  }

  terminates(place: Place): void {
    const detail = 'Under g++ no frame is unwound and no destructor runs. C++ leaves that to each compiler.';
    this.#step('terminate', place, 'std::terminate', 'Nothing catches it: std::terminate.', detail);
  }

  #judge({ file, line }: Place, outcome: HandlerVerdict['outcome']): void {
    this.#flight = { ...this.#flight, handlers: [...this.#flight.handlers, { file, line, outcome }] };
  }

  #step(kind: StepKind, { file, line }: Place, note: string, headline: string, detail: string): void {
    this.show(kind, { file, line }, note, { headline, detail }, this.#flight);
  }
}

/** What g++'s library writes to standard error. */
export function terminateMessage(type: string, message: string): string {
  const opening = `terminate called after throwing an instance of '${type.replace('const char', 'char const')}'\n`;
  return isKindOf(shortType(type), 'exception') ? `${opening}  what():  ${message}\n` : opening;
}
