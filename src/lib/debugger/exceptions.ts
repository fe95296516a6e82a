// Tells the narrator of exceptions what became of one in a student's recorded run.
import type { TraceEvent } from '../compiler/recording.ts';
import type { ThrownException } from '../compiler/types.ts';
import type { Place } from '../cpp/listing.ts';
import type { Definition } from '../cpp/source-facts.ts';
import { ExceptionNarrator } from '../engine/exception-narration.ts';
import { stackOf, type Moment } from './frames.ts';
import { lineStep, type DebugStep } from './step.ts';

function functionEnd({ file, line }: Place, functions: readonly Definition[]): Place {
  const around = functions.findLast((one) => one.file === file && one.line <= line && line <= one.lastLine);
  return { file, line: around?.lastLine ?? line };
}

/** The steps from the throw at event `from` to its catch at `until`, with the lines of each destructor on the way. */
export function exceptionSteps(
  { type, message, again, stack, tries, caughtAt }: ThrownException,
  events: readonly TraceEvent[],
  [from, until]: readonly [number, number],
  functions: readonly Definition[],
): DebugStep[] {
  const steps: DebugStep[] = [];
  const frames = stackOf(events[from]).slice(-stack.length);
  // An exception keeps only the inner end of a deep stack, and counts its frames from there.
  const hidden = frames[0].call.depth - 1;
  const guarded = tries.flatMap(({ length }, depth) => (length > 0 ? depth + hidden : []));
  let shown: Omit<Moment, 'event'> = frames[frames.length - 1];
  let event = from;
  const narrator = new ExceptionNarrator(
    { type, message, state: '', catcher: caughtAt ? caughtAt.depth + hidden : undefined, guarded },
    (kind, place, note, caption, flight) =>
      steps.push({ ...place, event, call: shown.call, site: shown.site, kind, note, caption, flight }),
  );

  function destroyLocals(depth: number): void {
    let destroying: string | undefined;
    for (let at = event + 1; at < until; at++) {
      const { kind, call } = events[at];
      const isOwn = kind === 'destroy' && call?.caller === frames[depth].call;
      if (kind === 'destroy' && call && !isOwn && call.depth <= frames[depth].call.depth + 1) return;
      // Each element of a vector has a destructor. If those have no lines, one step stands for all.
      if (isOwn && call && (destroying !== call.function.name || steps.at(-1)?.kind === 'line')) {
        [event, destroying] = [at, call.function.name];
        narrator.destroys(call.from ?? stack[depth], stack[depth].name, destroying.replace(/.*~/, ''));
      } else if (destroying && kind === 'line') steps.push(lineStep(events, (event = at)));
    }
  }

  const top = stack[stack.length - 1];
  narrator.throws(top, top.name, again);
  for (let depth = stack.length - 1; depth > (caughtAt?.depth ?? -1); depth--) {
    const frame = stack[depth];
    if (caughtAt) shown = frames[depth];
    for (const handler of tries[depth].flatMap(({ handlers }) => handlers)) narrator.passesOver(handler);
    if (caughtAt)
      narrator.unwinds(frame.name, frame, functionEnd(frame, functions), () => destroyLocals(depth));
  }
  if (!caughtAt) {
    narrator.terminates(top);
    return steps;
  }

  const { depth, handler } = caughtAt;
  shown = frames[depth];
  const all = tries[depth].flatMap(({ handlers }) => handlers);
  const own = tries[depth].find(({ handlers }) => handler && handlers.includes(handler))?.handlers ?? [];
  const match = own.find((one) => one === handler);
  for (const earlier of match ? all.slice(0, all.indexOf(match)) : []) narrator.passesOver(earlier);
  narrator.skips(stack[depth], own.at(0) ?? caughtAt);
  destroyLocals(depth);
  [event, shown] = [until, events[until]];
  narrator.isCaught(stack[depth].name, match ?? caughtAt, match ? own.slice(own.indexOf(match) + 1) : []);
  return steps;
}
