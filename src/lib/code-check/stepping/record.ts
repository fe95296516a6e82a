import type { Recording, RecordOptions } from '../../compiler/recording.ts';
import type { Execution, Program } from '../../compiler/types.ts';
import type { RunSpec } from '../report.ts';
import { runSpec } from '../run-spec.ts';

export type Recorded = Execution & { readonly recording: Recording };

/** How much is kept of the end of a run that is too long to keep whole. */
const LAST_LINES = 5000;
/** These have no end worth seeing, and take seconds to reach it. */
const ENDLESS = ['endless-loop', 'endless-output', 'out-of-memory', 'beyond-limit'];

export function record(program: Program, spec: RunSpec, force?: RecordOptions['force']): Recorded {
  const first = runSpec(program, spec, { record: { force } }) as Recorded;
  const { gap, lines } = first.recording;
  if (!gap || ENDLESS.includes(first.ending.kind)) return first;
  // Only now is it known where the end begins. The same dice and input give the same run.
  return runSpec(program, spec, { record: { force, resumeAt: lines - LAST_LINES } }) as Recorded;
}
