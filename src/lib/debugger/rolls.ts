// Where a recorded run's rolls come to rest, and what the rules show there.
import type { TraceEvent } from '../compiler/recording.ts';
import type { Draw } from '../dice/source.ts';
import type { Diagram } from '../engine/diagram.ts';
import type { Step } from '../engine/step.ts';

/** Where in a recording a roll is made. */
export interface TracedRoll {
  /** Each die, with the index of the event after which it shows. */
  readonly dice: readonly (Draw & { readonly at: number })[];
  /** The events at which the roll starts and is complete. */
  readonly from: number;
  readonly to: number;
  readonly threw: boolean;
  /** Only the sum was printed, so these faces are made up and must not be shown. */
  readonly sumOnly?: boolean;
}

type Judged = Pick<Step, 'machine' | 'caption'>;

/** What a game's rules make of a program's dice. */
export interface RulesView {
  readonly diagram: Diagram;
  readonly dicePerRoll: number;
  /** After each roll that did not throw, from 0. It stops short if the rules' game ends sooner. `asking` is before the choice that follows it. */
  readonly afterRoll: readonly (Judged & { readonly asking?: Judged })[];
  /** The event at which the program stops following the rules. */
  readonly divergence?: { readonly at: number; readonly message: string };
  /** A long run is compared with the rules only before this event. */
  readonly until: number;
}

/** The last of the outermost lines that start before the next roll. */
function restBetween(events: readonly TraceEvent[], from: number, until: number): number {
  let [rest, shallowest] = [from, Infinity];
  for (let at = from; at < until; at++) {
    const event = events[at];
    if (event.kind === 'line' && event.call.depth <= shallowest) [rest, shallowest] = [at, event.call.depth];
  }
  return rest;
}

/** The event at which each roll comes to rest, from roll 0, which is the start. The last rests at the end. */
export function restsOf(events: readonly TraceEvent[], rolls: readonly TracedRoll[]): number[] {
  const between = rolls.slice(1).map(({ from }, index) => restBetween(events, rolls[index].to, from + 1));
  return rolls.length === 0 ? [0] : [0, ...between, events.length];
}
