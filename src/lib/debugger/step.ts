import type { LineEvent, TraceEvent } from '../compiler/recording.ts';
import type { Step } from '../engine/step.ts';
import type { Moment } from './frames.ts';

/** One moment of a student's run. Its line has not run yet. */
export interface DebugStep extends Moment, Pick<Step, 'kind' | 'file' | 'line' | 'note' | 'flight'> {
  /** A line's step has none: it is worked out from the variables. */
  readonly caption?: Step['caption'];
  readonly back?: LineEvent['back'];
}

export function lineStep(events: readonly TraceEvent[], event: number): DebugStep {
  const { call, site, back } = events[event] as LineEvent;
  return { kind: 'line', file: site.file, line: site.line, event, call, site, back };
}

export const depthOf = ({ call }: DebugStep): number => call?.depth ?? 0;

export const startsLine = ({ kind, back }: DebugStep): boolean => kind === 'line' && !back;
