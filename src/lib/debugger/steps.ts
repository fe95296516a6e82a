import type { StackFrame } from '../cpp/listing.ts';
import type { Execution, TraceEvent } from '../compiler/types.ts';
import type { Definition } from '../cpp/source-facts.ts';
import type { Draw } from '../dice/source.ts';
import type { Caption, RollRecord, Step } from '../engine/step.ts';
import { exceptionSteps } from './exceptions.ts';

/** Where in a recording a roll is made. */
export interface TracedRoll {
  /** Each die, with the index of the trace event from which it shows. */
  readonly dice: readonly (Draw & { readonly at: number })[];
  /** The trace events at which the roll starts and is complete. */
  readonly from: number;
  readonly to: number;
  readonly threw: boolean;
  /** Only the sum was printed, so these faces are made up and must not be shown. */
  readonly sumOnly?: boolean;
}

export interface TracedSteps {
  readonly steps: Step[];
  readonly rolls: readonly RollRecord[];
  /** The index of the trace event that each step comes from. */
  readonly events: readonly number[];
}

const withoutVariables = (stack: readonly StackFrame[]): Step['stack'] =>
  stack.map((frame) => ({ ...frame, variables: [] }));

/** Where a roll comes to rest: the last of the outermost lines that run before the next roll. */
function restBetween(trace: readonly TraceEvent[], from: number, until: number): number {
  let [rest, shallowest] = [from, Infinity];
  for (let at = from; at < until; at++) {
    const event = trace[at];
    if (event.kind === 'line' && event.stack.length <= shallowest)
      [rest, shallowest] = [at, event.stack.length];
  }
  return rest;
}

function restsOf(trace: readonly TraceEvent[], tracedRolls: readonly TracedRoll[]): number[] {
  // With no dice at all, the run still needs a start to open at.
  if (tracedRolls.length === 0) return [0, Infinity];
  const ends = [0, ...tracedRolls.map(({ to }) => to)];
  return ends.map((from, roll) =>
    roll === tracedRolls.length
      ? Infinity
      : restBetween(trace, from, Math.max(tracedRolls[roll].from, from + 1)),
  );
}

/** A step for each line that ran. `afterRoll` is what the rules show after each roll that did not throw. */
export function stepsOf(
  { trace, exceptions, stdout, ending }: Execution,
  tracedRolls: readonly TracedRoll[],
  afterRoll: readonly Step[],
  functions: readonly Definition[],
): TracedSteps {
  const steps: Step[] = [];
  const events: number[] = [];
  const rests = restsOf(trace, tracedRolls);
  const sumOf = ({ dice }: TracedRoll): number => dice.reduce((sum, { face }) => sum + face, 0);
  let roll = 0;
  let played = 0;
  let revealed: { readonly roll: number; readonly caption: Caption } | undefined;
  let { machine } = afterRoll[0];

  function captionAtRest(traced: TracedRoll | undefined): Caption {
    if (!traced && roll > 0) return { headline: 'No dice were rolled.', detail: '' };
    if (!traced)
      return {
        headline: 'Your program starts.',
        detail: 'The diagram shows what the rules do with the same dice.',
      };
    if (traced.threw) return { headline: 'That roll threw, so it does not count.', detail: '' };
    const ours = afterRoll.at(++played);
    if (!ours) return { headline: `Your program rolls ${sumOf(traced)}.`, detail: '' };
    machine = ours.machine;
    return {
      headline: ours.caption.headline,
      detail: 'That is what the rules say. Compare it with your output.',
    };
  }

  function add(
    at: number,
    step: Pick<Step, 'kind' | 'file' | 'line' | 'caption' | 'stack'> & Partial<Step>,
  ): void {
    const traced = tracedRolls[roll - 1];
    const dice = traced && !traced.sumOnly ? traced.dice.filter((die) => die.at <= at + 1) : [];
    const outputLength = trace.at(at + 1)?.outputLength ?? stdout.length;
    steps.push({ roll, stop: step.kind !== 'line', dice, machine, outputLength, ...step });
    events.push(at);
  }

  /** Moves the diagram on for this roll, once. */
  function reveal(): Caption {
    if (revealed?.roll !== roll) revealed = { roll, caption: captionAtRest(tracedRolls[roll - 1]) };
    return revealed.caption;
  }

  function rest(): void {
    const caption = reveal();
    const last = steps.at(-1);
    if (last?.kind === 'line') steps[steps.length - 1] = { ...last, stop: true, caption, machine };
    machine = { ...machine, taken: [] };
  }

  for (let at = 0; at < trace.length; at++) {
    const event = trace[at];
    for (; at > rests[roll] && steps.length > 0; roll++) rest();
    if (event.kind === 'line') {
      const { name, file, line } = event.stack[event.stack.length - 1];
      const caption = { headline: `${name} runs line ${line}.`, detail: '' };
      add(at, { kind: 'line', file, line, caption, stack: withoutVariables(event.stack) });
    } else if (event.kind === 'throw' && exceptions[event.exception].stack.length > 0) {
      // Some programs throw their result, and by then the roll has been made.
      if (tracedRolls[roll - 1]?.to < at) reveal();
      const landed = trace.findIndex(
        (later, i) => i > at && later.kind === 'catch' && later.exception === event.exception,
      );
      const until = landed < 0 ? trace.length : landed;
      const during = trace.slice(at, until);
      for (const step of exceptionSteps(exceptions[event.exception], during, functions, machine.state)) {
        const { outputLength } = ['destroy', 'catch'].includes(step.kind)
          ? (trace.at(until) ?? event)
          : event;
        add(at, { ...step, outputLength, stack: withoutVariables(step.stack) });
      }
      at = until;
    }
  }
  if (ending.kind === 'exited') {
    // The last lines to run may be a destructor's, so the end is shown in the outermost function.
    const { file, line } = steps.findLast(({ stack }) => stack.length === 1) ?? steps[steps.length - 1];
    const { headline } = reveal();
    const caption = { headline: 'Your program ends.', detail: played > 0 ? `By the rules: ${headline}` : '' };
    add(trace.length, { kind: 'exit', file, line, caption, stack: [], note: `exit status ${ending.code}` });
  } else rest();
  const rolls = tracedRolls.map((traced, index) => ({
    roll: index + 1,
    faces: traced.sumOnly ? [] : traced.dice.map(({ face }) => face),
    threw: traced.threw,
    label: traced.threw ? 'throw' : String(sumOf(traced)),
  }));
  return { steps, rolls, events };
}
