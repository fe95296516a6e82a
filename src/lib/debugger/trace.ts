// A recording as `dicestep trace` gives it: each line reached, with its frame's variables as JSON.
import type { Recording } from '../compiler/recording.ts';
import type { Place } from '../cpp/listing.ts';
import { variablesAt, type Reading } from './frames.ts';
import type { Value } from './value-reader.ts';

export type Json = number | boolean | string | null | Json[] | { [name: string]: Json };

export interface TraceStep extends Place {
  readonly function: string;
  readonly variables: Record<string, Json>;
  readonly globals?: Record<string, Json>;
}

const IN_FULL = { elements: 100, characters: 10_000, values: 2000, frames: [1, 0] } as const;
const cannotRead = (why: string = ''): Json => ({ '?': why });

/** `around` are the values that this one is inside, or was reached from. */
function jsonOf(value: Value, around: readonly Value[], budget: { left: number }): Json {
  const { kind, parts = [], more, referent } = value;
  if (around.some(({ id }) => id !== undefined && id === value.id))
    return cannotRead('it leads back to itself');
  // Pointers that share their targets can make a small graph into a huge tree.
  if (budget.left-- < 0 && referent) return cannotRead('there is too much to show');
  const inner = (part: Value): Json => jsonOf(part, [...around, value], budget);
  if (kind === 'unknown') return cannotRead(value.text);
  if (kind === 'list') return [...parts.map(inner), ...(more ? [cannotRead(`${more} more`)] : [])];
  if (kind === 'object') return Object.fromEntries(parts.map((part) => [part.name, inner(part)]));
  return referent ? inner(referent) : (value.data ?? null);
}

const byName = (values: readonly Value[]): Record<string, Json> =>
  Object.fromEntries(values.map((value) => [value.name, jsonOf(value, [], { left: IN_FULL.values })]));

/** Coming back into the middle of a line is not reaching it. */
export function* traceSteps(
  recording: Recording,
  { globals }: Pick<Reading, 'globals'>,
): Generator<TraceStep> {
  for (const [index, event] of recording.events.entries()) {
    if (event.kind !== 'line' || event.back) continue;
    const read = variablesAt(recording, { ...event, event: index }, Infinity, { ...IN_FULL, globals });
    const [{ file, line, variables }] = read.frames;
    const step = { file, line, function: event.call.function.name, variables: byName(variables) };
    yield globals ? { ...step, globals: byName(read.globals) } : step;
  }
}
