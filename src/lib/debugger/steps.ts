import type { Definition } from '../cpp/source-facts.ts';
import type { Execution, StackFrame, TraceEvent } from '../compiler/types.ts';
import type { Caption, RollRecord, Step } from '../engine/step.ts';
import { flightSteps } from './exceptions.ts';
import type { Landing } from '../code-check/stepping/traced-rolls.ts';

export interface Traced {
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

function restsOf(trace: readonly TraceEvent[], landings: readonly Landing[]): number[] {
  // With no dice at all, the run still needs a start to open at.
  if (landings.length === 0) return [0, Infinity];
  const ends = [0, ...landings.map(({ to }) => to)];
  return ends.map((from, roll) =>
    roll === landings.length ? Infinity : restBetween(trace, from, Math.max(landings[roll].from, from + 1)),
  );
}

function destructorsDuring(
  trace: readonly TraceEvent[],
  from: number,
  until: number,
): (readonly StackFrame[])[] {
  const stacks = trace.slice(from, until).flatMap((event) => (event.kind === 'line' ? [event.stack] : []));
  const outermost = stacks.map((stack) =>
    stack.slice(0, stack.findIndex(({ name }) => name.includes('~')) + 1),
  );
  const key = (stack: readonly StackFrame[] = []): string => `${stack.length} ${stack.at(-1)?.name}`;
  return outermost.filter((stack, i) => stack.length > 1 && key(stack) !== key(outermost[i - 1]));
}

/** A step for each line that ran. `afterRoll` is what the rules show after each roll that did not throw. */
export function stepsOf(
  { trace, exceptions, stdout, ending }: Execution,
  landings: readonly Landing[],
  afterRoll: readonly Step[],
  functions: readonly Definition[],
): Traced {
  const steps: Step[] = [];
  const events: number[] = [];
  const rests = restsOf(trace, landings);
  const sumOf = ({ dice }: Landing): number => dice.reduce((sum, { face }) => sum + face, 0);
  let roll = 0;
  let played = 0;
  let revealed: { readonly roll: number; readonly caption: Caption } | undefined;
  let { machine } = afterRoll[0];

  function captionAtRest(landing: Landing | undefined): Caption {
    if (!landing && roll > 0) return { headline: 'No dice were rolled.', detail: '' };
    if (!landing)
      return {
        headline: 'Your program starts.',
        detail: 'The diagram shows what the rules do with the same dice.',
      };
    if (landing.threw) return { headline: 'That roll threw, so it does not count.', detail: '' };
    const ours = afterRoll.at(++played);
    if (!ours) return { headline: `Your program rolls ${sumOf(landing)}.`, detail: '' };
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
    const landing = landings[roll - 1];
    const dice = landing && !landing.sumOnly ? landing.dice.filter((die) => die.at <= at + 1) : [];
    const outputLength = trace.at(at + 1)?.outputLength ?? stdout.length;
    steps.push({ roll, stop: step.kind !== 'line', dice, machine, outputLength, ...step });
    events.push(at);
  }

  /** Moves the diagram on for this roll, once. */
  function reveal(): Caption {
    if (revealed?.roll !== roll) revealed = { roll, caption: captionAtRest(landings[roll - 1]) };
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
      add(at, {
        kind: 'line',
        file,
        line,
        stack: withoutVariables(event.stack),
        caption: { headline: `${name} runs line ${line}.`, detail: '' },
      });
    } else if (event.kind === 'throw' && exceptions[event.exception].stack.length > 0) {
      // Some programs throw their result, and by then the roll has been made.
      if (landings[roll - 1]?.to < at) reveal();
      const landed = trace.findIndex(
        (later, i) => i > at && later.kind === 'catch' && later.exception === event.exception,
      );
      const until = landed < 0 ? trace.length : landed;
      for (const { flight, stack, ...step } of flightSteps(
        exceptions[event.exception],
        destructorsDuring(trace, at, until),
        functions,
      )) {
        const { outputLength } = ['destroy', 'catch'].includes(step.kind)
          ? (trace.at(until) ?? event)
          : event;
        add(at, {
          ...step,
          outputLength,
          stack: withoutVariables(stack),
          flight: { ...flight, state: machine.state },
        });
      }
      at = until;
    }
  }
  if (ending.kind === 'exited') {
    // The last lines to run may be a destructor's, so the end is shown in the outermost function.
    const outermost = steps.findLast(({ stack }) => stack.length === 1) ?? steps[steps.length - 1];
    const { headline } = reveal();
    const detail = played > 0 ? `By the rules: ${headline}` : '';
    add(trace.length, {
      kind: 'exit',
      file: outermost.file,
      line: outermost.line,
      stack: [],
      note: `exit status ${ending.code}`,
      caption: { headline: 'Your program ends.', detail },
    });
  } else rest();
  const rolls = landings.map((landing, index) => ({
    roll: index + 1,
    faces: landing.sumOnly ? [] : landing.dice.map(({ face }) => face),
    threw: landing.threw,
    label: landing.threw ? 'throw' : String(sumOf(landing)),
  }));
  return { steps, rolls, events };
}
