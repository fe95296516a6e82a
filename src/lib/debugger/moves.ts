// Every way of moving through a timeline, forwards and backwards.
import type { Place } from '../cpp/listing.ts';
import { depthOf, startsLine, type DebugStep } from './step.ts';
import type { Timeline } from './timeline.ts';

export type Move = 'into' | 'over' | 'out' | 'roll' | 'breakpoint' | 'throw';
export type Direction = 1 | -1;

/** The step that a move comes to. Undefined if it meets nothing before the run's end, or its start. */
export function destination(
  timeline: Timeline,
  from: number,
  move: Move,
  direction: Direction,
  breakpoints: readonly Place[] = [],
): number | undefined {
  const { steps, run } = timeline;
  const stops = breakpoints.flatMap((place) => timeline.stopFor(place) ?? []);
  const isBreakpoint = (step: DebugStep): boolean =>
    startsLine(step) && stops.some(({ file, line }) => line === step.line && file === step.file);
  const depth = depthOf(steps[from]) || 1;
  const rest =
    direction > 0 ? timeline.rests.find((one) => one > from) : timeline.rests.findLast((one) => one < from);
  const diverges = run.rules?.divergence && timeline.stepAt(run.rules.divergence.at);
  const halts: Record<Move, (step: DebugStep, index: number) => boolean> = {
    into: () => true,
    over: (step) => depthOf(step) < depth || (depthOf(step) === depth && !step.back) || isBreakpoint(step),
    out: (step) => depthOf(step) < depth || isBreakpoint(step),
    roll: (step, index) =>
      index === rest || index === diverges || timeline.reads(index) || step.kind !== 'line',
    breakpoint: isBreakpoint,
    throw: ({ kind }) => kind === 'throw',
  };
  for (let index = from + direction; index >= 0 && index < steps.length; index += direction)
    if (halts[move](steps[index], index)) return index;
  return undefined;
}

/** After an edit: the last step, up to `most`, to which two runs go through the same functions. Line numbers may have moved. */
export function lastStepAlike({ steps: before }: Timeline, { steps: after }: Timeline, most: number): number {
  const differs = before.findIndex(
    ({ kind, call }, index) =>
      index > most || kind !== after[index]?.kind || call?.function.name !== after[index].call?.function.name,
  );
  return (differs < 0 ? before.length : differs) - 1;
}
