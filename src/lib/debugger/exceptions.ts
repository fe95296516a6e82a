// Tells the narrator of exceptions what became of one in a student's recorded run.
import type { ThrownException, TraceEvent } from '../compiler/types.ts';
import type { Place, StackFrame } from '../cpp/listing.ts';
import type { Definition } from '../cpp/source-facts.ts';
import { ExceptionNarrator } from '../engine/exception-narration.ts';
import type { Step } from '../engine/step.ts';

type ExceptionStep = Pick<Step, 'kind' | 'file' | 'line' | 'note' | 'caption' | 'flight'> & {
  readonly stack: readonly StackFrame[];
};

function functionEnd({ file, line }: Place, functions: readonly Definition[]): Place {
  const around = functions.findLast((one) => one.file === file && one.line <= line && line <= one.lastLine);
  return { file, line: around?.lastLine ?? line };
}

/** The stack at the start of each destructor that these events run, in order. */
function destructorsIn(events: readonly TraceEvent[]): (readonly StackFrame[])[] {
  const stacks = events.flatMap((event) => (event.kind === 'line' ? [event.stack] : []));
  const outermost = stacks.map((stack) =>
    stack.slice(0, stack.findIndex(({ name }) => name.includes('~')) + 1),
  );
  const key = (stack: readonly StackFrame[] = []): string => `${stack.length} ${stack.at(-1)?.name}`;
  return outermost.filter((stack, i) => stack.length > 1 && key(stack) !== key(outermost[i - 1]));
}

/** `events` are those from the throw to the catch, and `state` is the diagram's at the throw. */
export function exceptionSteps(
  { type, message, again, stack, tries, caughtAt }: ThrownException,
  events: readonly TraceEvent[],
  functions: readonly Definition[],
  state: string,
): ExceptionStep[] {
  const steps: ExceptionStep[] = [];
  const destructors = destructorsIn(events);
  const guarded = tries.flatMap(({ length }, depth) => (length > 0 ? depth : []));
  let shown = stack;
  const narrator = new ExceptionNarrator(
    { type, message, state, catcher: caughtAt?.depth, guarded },
    (kind, place, note, caption, flight) =>
      steps.push({ ...place, kind, note, caption, flight, stack: shown }),
  );

  function destroyLocals(depth: number): void {
    for (const frames of destructors.filter(({ length }) => length === depth + 2))
      narrator.destroys(frames[depth], frames[depth].name, frames[depth + 1].name.replace(/.*~/, ''));
  }

  const top = stack[stack.length - 1];
  narrator.throws(top, top.name, again);
  for (let depth = stack.length - 1; depth > (caughtAt?.depth ?? -1); depth--) {
    const frame = stack[depth];
    if (caughtAt) shown = stack.slice(0, depth + 1);
    for (const handler of tries[depth].flatMap(({ handlers }) => handlers)) narrator.passesOver(handler);
    if (caughtAt)
      narrator.unwinds(frame.name, frame, functionEnd(frame, functions), () => destroyLocals(depth));
  }
  if (!caughtAt) {
    narrator.terminates(top);
    return steps;
  }

  const { depth, handler } = caughtAt;
  shown = stack.slice(0, depth + 1);
  const all = tries[depth].flatMap(({ handlers }) => handlers);
  const own = tries[depth].find(({ handlers }) => handler && handlers.includes(handler))?.handlers ?? [];
  const match = own.find((one) => one === handler);
  for (const earlier of match ? all.slice(0, all.indexOf(match)) : []) narrator.passesOver(earlier);
  narrator.skips(stack[depth], own.at(0) ?? caughtAt);
  destroyLocals(depth);
  narrator.isCaught(stack[depth].name, match ?? caughtAt, match ? own.slice(own.indexOf(match) + 1) : []);
  return steps;
}
