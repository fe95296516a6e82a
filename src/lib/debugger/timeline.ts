import type { LineEvent, Recording } from '../compiler/recording.ts';
import type { ExecutionEnding, ThrownException } from '../compiler/types.ts';
import type { Place } from '../cpp/listing.ts';
import type { Definition } from '../cpp/source-facts.ts';
import type { Draw } from '../dice/source.ts';
import type { Caption, MachineView } from '../engine/step.ts';
import { exceptionSteps } from './exceptions.ts';
import { variablesAt, type Reading, type Variables } from './frames.ts';
import { countWhile } from './memory.ts';
import { restsOf, type RulesView, type TracedRoll } from './rolls.ts';
import { lineStep, startsLine, type DebugStep } from './step.ts';

/** One run of a student's program. Plain data. */
export interface RecordedRun {
  readonly recording: Recording;
  readonly exceptions: readonly ThrownException[];
  readonly ending: ExecutionEnding;
  /** The ending in words. */
  readonly lastCaption: Caption;
  readonly functions: readonly Definition[];
  /** In a program that is no game, each call of `rand()` is one, with no dice. */
  readonly rolls: readonly TracedRoll[];
  readonly rules?: RulesView;
}

export interface GameView {
  readonly roll: number;
  readonly dice: readonly Draw[];
  readonly machine: MachineView;
  /** Where a roll comes to rest. */
  readonly caption?: Caption;
}

function stepsOf({
  recording: { events },
  exceptions,
  functions,
  ending,
  lastCaption,
}: RecordedRun): DebugStep[] {
  const catches = new Map(
    events.flatMap((event, at) => (event.kind === 'catch' ? [[event.exception, at] as const] : [])),
  );
  const steps: DebugStep[] = [];
  for (let at = 0; at < events.length; at++) {
    const event = events[at];
    if (event.kind === 'line') steps.push(lineStep(events, at));
    if (event.kind !== 'throw' || !event.call) continue;
    const [exception, until] = [exceptions[event.exception], catches.get(event.exception)];
    // Its catch may be in a part of the run that was left out.
    if (until === undefined && (exception.caughtAt || ending.kind !== 'uncaught')) continue;
    for (const step of exceptionSteps(exception, events, [at, until ?? at], functions)) steps.push(step);
    at = until ?? at;
  }
  const last = steps.at(-1);
  if (!last || last.kind === 'terminate') return steps;
  const { call, site } = events[events.length - 1];
  // The last lines to run may be a destructor's, so the end is shown in the outermost function.
  const { file, line } = site ?? steps.findLast((step) => step.call?.function.name === 'main') ?? last;
  return [...steps, { kind: 'exit', file, line, event: events.length - 1, call, site, caption: lastCaption }];
}

/** A recorded run as steps, and what there is to see at each. No step takes longer for being late in the run. */
export class Timeline {
  /** Empty if no line of the student's ran. */
  readonly steps: readonly DebugStep[];
  /** The step at which each roll comes to rest, from roll 0. */
  readonly rests: readonly number[];
  /** For each roll, how many up to it did not throw. */
  readonly #played: number[] = [0];
  /** For each step, the one at which its function began the line before, or else the step before. */
  readonly #lineBefore: Int32Array;
  readonly #reading: ReadonlySet<number>;

  constructor(readonly run: RecordedRun) {
    this.steps = stepsOf(run);
    for (const [index, { threw }] of run.rolls.entries())
      this.#played.push(this.#played[index] + Number(!threw));
    const inputs = run.recording.console.flatMap(({ stream, event }) =>
      stream === 'input' ? (event ?? []) : [],
    );
    this.#reading = new Set(inputs.map((event) => this.stepAt(event)));
    // A roll that is followed by a question rests there.
    this.rests = restsOf(run.recording.events, run.rolls).map((rest, roll) => {
      const [from, until] = [run.rolls[roll - 1]?.to, run.rolls[roll]?.from];
      const asked = inputs[countWhile(inputs, (event) => event < until) - 1];
      return this.stepAt(asked > from ? asked : rest);
    });
    const started = new Map<DebugStep['call'], number>();
    this.#lineBefore = Int32Array.from(this.steps, (step, index) => {
      const before = (step.kind === 'line' ? started.get(step.call) : undefined) ?? index - 1;
      if (startsLine(step) || step.kind === 'catch') started.set(step.call, index);
      return before;
    });
  }

  /** The step during which an event happens. */
  stepAt(event: number): number {
    return Math.max(countWhile(this.steps, (step) => step.event <= event) - 1, 0);
  }

  /** The event of a step's line, which has how its condition came out. */
  lineAt(index: number): LineEvent | undefined {
    const step = this.steps[index] as DebugStep | undefined;
    return step?.kind === 'line' ? (this.run.recording.events[step.event] as LineEvent) : undefined;
  }

  /** What the function's last line changed is marked, whichever function it had do it. */
  variablesAt(index: number, reading: Reading): Variables {
    const since = index === 0 ? Infinity : this.steps[this.#lineBefore[index]].event;
    return variablesAt(this.run.recording, this.steps[index], since, reading);
  }

  /** How many pieces of the console's text there are by a step. */
  printedBy(index: number): number {
    const { console, gap } = this.run.recording;
    if (index >= this.steps.length - 1) return console.length;
    return countWhile(console, ({ event = (gap?.event ?? 0) - 1 }) => event < this.steps[index].event);
  }

  /** Whether typed input is read during a step. */
  reads(index: number): boolean {
    return this.#reading.has(index);
  }

  /** As in other debuggers, a breakpoint on a line with no code is on the next that has some. */
  stopFor({ file, line }: Place): Place | undefined {
    const lines = this.run.recording.stops.flatMap((stop) =>
      stop.file === file && stop.line >= line ? stop.line : [],
    );
    return lines.length > 0 ? { file, line: lines.reduce((a, b) => Math.min(a, b)) } : undefined;
  }

  /** Undefined in a program that is no game, and late in a long run. */
  gameAt(index: number): GameView | undefined {
    const { rules, rolls } = this.run;
    const step = this.steps[index];
    if (!rules || step.event >= rules.until) return undefined;
    const roll = Math.min(
      countWhile(this.rests, (rest) => rest < index),
      rolls.length,
    );
    const traced = rolls[roll - 1] as TracedRoll | undefined;
    const isAtRest = this.rests[roll] === index;
    const isMade = !!traced && traced.to < step.event;
    const isAsking = isMade && !isAtRest && this.reads(index);
    // Some programs throw their result, and by then the roll has been made.
    const isPastIt =
      isMade && (isAsking || !!step.flight || step.event >= (rules.divergence?.at ?? Infinity));
    const isJudged = (isAtRest || isPastIt) && !traced?.threw;
    const played = this.#played[isJudged ? roll : Math.max(roll - 1, 0)];
    const after = rules.afterRoll[Math.min(played, rules.afterRoll.length - 1)];
    const { machine, caption } = (isAsking && after.asking) || after;
    const isPlayed = isJudged && played < rules.afterRoll.length;
    return {
      roll,
      dice: traced && !traced.sumOnly ? traced.dice.filter(({ at }) => at <= step.event) : [],
      machine: isPlayed ? machine : { ...machine, taken: [] },
      caption: (isAtRest || isAsking) && isPlayed && traced ? caption : undefined,
    };
  }
}
