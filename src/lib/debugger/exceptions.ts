// A student's exception as the steps that the stepper shows for ours.
import type { Definition } from '../cpp/source-facts.ts';
import type { CatchClause } from '../cpp/try-blocks.ts';
import { shortType } from '../dice/exceptions.ts';
import type { Place } from '../cpp/listing.ts';
import { withArticle } from '../base/input-error.ts';
import type { StackFrame, ThrownException } from '../compiler/types.ts';
import { TERMINATE_CAPTION, throwCaption, unwindCaption } from '../engine/exception-narration.ts';
import type { Caption, Flight, HandlerVerdict, LineRange, StepKind } from '../engine/step.ts';

export interface FlightStep extends Place {
  readonly kind: StepKind;
  readonly note: string;
  readonly caption: Caption;
  readonly stack: readonly StackFrame[];
  readonly flight: Omit<Flight, 'state'>;
}

const placeOf = ({ file, line }: Place): Place => ({ file, line });

function restOfFunction({ file, line }: Place, functions: readonly Definition[]): LineRange {
  const around = functions.findLast((one) => one.file === file && one.line <= line && line <= one.lastLine);
  return { file, from: line + 1, to: (around?.lastLine ?? line) - 1 };
}

function whyCaught(type: string, handler: CatchClause | undefined): string {
  if (!handler) return 'Its handler runs next.';
  if (handler.takes === '...') return 'catch (...) takes anything at all.';
  return `catch (${handler.takes}) is the nearest handler that can take ${withArticle(type)}.`;
}

/** `destructors` are the stacks at the start of each destructor that ran on the way, in order. */
export function flightSteps(
  thrown: ThrownException,
  destructors: readonly (readonly StackFrame[])[],
  functions: readonly Definition[],
): FlightStep[] {
  const { stack, caughtAt, message } = thrown;
  const type = shortType(thrown.type);
  const steps: FlightStep[] = [];
  const guarded = thrown.tries.flatMap(({ length }, depth) => (length > 0 ? depth : []));
  let flight: FlightStep['flight'] = {
    type: thrown.type,
    message,
    catcher: caughtAt?.depth,
    guarded,
    handlers: [],
    unwound: [],
    skipped: [],
  };
  let shown = stack;

  const add = (kind: StepKind, place: Place, note: string, caption: Caption): void =>
    void steps.push({ ...placeOf(place), kind, note, caption, stack: shown, flight });
  const judge = (place: Place, outcome: HandlerVerdict['outcome']): void =>
    void (flight = { ...flight, handlers: [...flight.handlers, { ...placeOf(place), outcome }] });
  const skip = (range: LineRange): void => void (flight = { ...flight, skipped: [...flight.skipped, range] });

  function destroyLocals(depth: number): void {
    for (const frames of destructors.filter(({ length }) => length === depth + 2)) {
      const [owner, destructor] = frames.slice(-2);
      const name = destructor.name.replace(/.*::/, '');
      add('destroy', owner, `${name}() runs`, {
        headline: `On the way out, ${name}() runs.`,
        detail: `An exception still destroys the objects that ${owner.name} had made.`,
      });
    }
  }

  const top = stack[stack.length - 1];
  add(
    'throw',
    top,
    `throws ${type}`,
    throwCaption({ cppType: thrown.type, message }, top.name, thrown.again),
  );
  for (let depth = stack.length - 1; depth >= (caughtAt?.depth ?? 0); depth--) {
    const frame = stack[depth];
    if (caughtAt) shown = stack.slice(0, depth + 1);
    const tries = thrown.tries[depth];
    const handlers = tries.flatMap((block) => block.handlers);
    const catches = depth === caughtAt?.depth;
    const match = catches ? handlers.find((handler) => handler === caughtAt.handler) : undefined;
    for (const handler of catches ? handlers.slice(0, match ? handlers.indexOf(match) : 0) : handlers) {
      judge(handler, 'no match');
      add('mismatch', handler, 'no match', {
        headline: `catch (${handler.takes}) does not match.`,
        detail: `It asks for neither ${type} nor a base class of it.`,
      });
    }
    if (catches) {
      const block = tries.find((one) => match && one.handlers.includes(match));
      judge(caughtAt, 'matches');
      for (const later of (match && block?.handlers.slice(block.handlers.indexOf(match) + 1)) ?? [])
        judge(later, 'never tried');
      skip({ file: frame.file, from: frame.line + 1, to: (block?.handlers[0].line ?? caughtAt.line) - 1 });
      destroyLocals(depth);
      add('catch', caughtAt, 'caught here', {
        headline: `${frame.name} catches the ${type}.`,
        detail: whyCaught(type, match),
      });
    } else if (caughtAt) {
      skip(restOfFunction(frame, functions));
      add('unwind', frame, `${type} leaves`, unwindCaption(frame.name, handlers.length > 0));
      destroyLocals(depth);
      flight = { ...flight, unwound: [...flight.unwound, frame.name] };
    }
  }
  if (!caughtAt) add('terminate', top, 'std::terminate', TERMINATE_CAPTION);
  return steps;
}
