// Says what has just happened at a step of a student's run.
import { quote, shortListOf, withArticle } from '../base/words.ts';
import type { LineEvent } from '../compiler/recording.ts';
import { UNSET_BYTE } from '../compiler/write-log.ts';
import type { Place } from '../cpp/listing.ts';
import type { Caption } from '../engine/step.ts';
import type { Variable } from '../engine/value.ts';
import { nameOf, type Variables } from './frames.ts';
import { scalarOf } from './scalars.ts';
import { depthOf } from './step.ts';
import type { Timeline } from './timeline.ts';

/** A value on one line: `{3, 1}`. */
export function textOf({ kind, text = '', parts, more }: Variable): string {
  if (!parts) return kind === 'link' ? `→ ${text}` : kind === 'plain' ? text : '?';
  const inner = parts.map((part) => (kind === 'list' ? textOf(part) : `${part.name}: ${textOf(part)}`));
  return `{${[...inner, ...(more ? ['…'] : [])].join(', ')}}`;
}

/** The smallest parts that were written from an event on, each named in full: `dice[0].value`. */
export function changesSince({ frames, globals, elsewhere }: Variables, event: number): Variable[] {
  function changesIn(variable: Variable, name: string): Variable[] {
    const { kind, parts = [], setAt = -1 } = variable;
    if (setAt >= event) return [{ ...variable, name }];
    const inner = parts.flatMap((part) =>
      changesIn(part, kind === 'list' ? `${name}[${part.name}]` : `${name}.${part.name}`),
    );
    return inner.length > 1 && inner.length >= parts.length ? [{ ...variable, name }] : inner;
  }
  // Such an object's name is a phrase, as in “a temporary Die”.
  const unheld = elsewhere.flatMap((variable) =>
    changesIn(variable, '').map((change) => ({
      ...change,
      name: change.name.startsWith('.')
        ? `${change.name.slice(1)} in ${variable.name}`
        : variable.name + change.name,
    })),
  );
  const owned = frames
    .toReversed()
    .flatMap(({ name: owner, variables }, outwards) =>
      variables
        .flatMap((variable) => changesIn(variable, variable.name))
        .map((change) => (outwards > 0 ? { ...change, name: `${change.name} in ${owner}` } : change)),
    );
  return [...owned, ...globals.flatMap((variable) => changesIn(variable, variable.name)), ...unheld];
}

export function testText({ condition: { text }, outcome, forced }: NonNullable<LineEvent['test']>): string {
  if (text === undefined)
    return outcome ? 'The loop takes the next element.' : 'The loop has no more elements.';
  // A bare name may be a pointer or a number, which is not itself true or false.
  const test = /^\w+$/.test(text) ? `The test (${text})` : text;
  return forced ? `DiceStep forced ${text} to be ${outcome}.` : `${test} is ${outcome}.`;
}

export interface Narration extends Caption {
  /** The line that has just run, and a word on what it did. */
  readonly ran?: Place & { readonly note: string };
}

const LONGEST_VALUE = 40;
const MOST_CHANGES = 3;
const brief = (text: string): string =>
  text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;

/** How this step's function came to be the one running, if it was not before. */
function arrival(timeline: Timeline, index: number): string | undefined {
  const [{ call, back }, before] = [timeline.steps[index], timeline.steps[index - 1]];
  if (!call || call === before.call) return undefined;
  if (back) {
    const type = timeline.run.recording.types.get(back.from.returns);
    const value = type && back.bits !== undefined ? scalarOf(type, back.bits) : undefined;
    const isUnset =
      !!type && type.size >= 4 && back.bits === BigInt(`0x${UNSET_BYTE.toString(16).repeat(type.size)}`);
    return `${nameOf({ function: back.from })} returns${isUnset ? ' a value that was never set' : value ? ` ${value.text}` : ''} to ${nameOf(call)}.`;
  }
  if (call.depth < depthOf(before)) return `The run is back in ${nameOf(call)}.`;
  const [, destroyed] = /~(\w+)$/.exec(call.function.name) ?? [];
  if (destroyed) return `${nameOf(call)} runs, because ${withArticle(destroyed)} is being destroyed.`;
  return before.call && before.call.depth < call.depth
    ? `${nameOf(before.call)} calls ${nameOf(call)}.`
    : `${nameOf(call)} starts.`;
}

export function narrate(timeline: Timeline, index: number, variables: Variables): Narration {
  const { steps, run } = timeline;
  const [step, before] = [steps[index], steps[index - 1]];
  const { events, console, gap } = run.recording;
  if (step.caption && step.kind === 'exit' && gap?.event === events.length)
    return {
      ...step.caption,
      detail: `Only the beginning of this long run was kept, and it ends here. ${step.caption.detail}`,
    };
  if (step.caption) return step.caption;
  const next = step.back ? `Line ${step.line} goes on.` : `Line ${step.line} runs next.`;
  if (index === 0)
    return { headline: `Your program starts${step.call ? ` in ${nameOf(step.call)}` : ''}.`, detail: next };
  if (step.event === gap?.event)
    return {
      headline: `This run is long, so ${gap.lines.toLocaleString('en')} lines are left out here.`,
      detail: `The end of the run follows. ${next}`,
    };

  const { test } = timeline.lineAt(index - 1) ?? {};
  const entered = arrival(timeline, index);
  // A function's parameters are the point of its call, and need no sentence.
  const changes = changesSince(variables, before.event).filter(
    ({ kind }) => depthOf(step) <= depthOf(before) && kind !== 'unknown',
  );
  const said = changes.map((change) =>
    change.kind === 'link'
      ? `${change.name} now refers to ${change.text}`
      : `${change.name} is now ${brief(textOf(change))}`,
  );
  const pieces = console.slice(timeline.printedBy(index - 1), timeline.printedBy(index));
  const printed = pieces.flatMap(({ stream, text }) => (stream === 'input' ? [] : text)).join('');
  const drawn = events
    .slice(before.event, step.event)
    .flatMap((event) => (event.kind === 'rand' ? event.value : []));
  const [
    headline = before.kind === 'line'
      ? `Line ${before.line} has run.`
      : before.kind === 'catch'
        ? 'The handler starts.'
        : 'The program goes on.',
    ...rest
  ] = [
    entered,
    test && testText(test),
    said.length > 0 && `${shortListOf(said, MOST_CHANGES)}.`,
    printed &&
      `Line ${before.line} printed ${/\S/.test(printed) ? quote(printed.trim().replace(/\s+/g, ' ')) : 'blank space'}.`,
    drawn.length > 0 && `rand() gave ${shortListOf(drawn.map(String), MOST_CHANGES)}.`,
  ].filter((sentence): sentence is string => !!sentence);

  const [only] = changes;
  const set =
    changes.length === 1 && only.kind === 'plain' && !only.name.includes(' ')
      ? `${only.name} = ${brief(only.text ?? '')}`
      : '';
  const outcome = test?.condition.text === undefined ? '' : `${test.forced ? 'forced: ' : ''}${test.outcome}`;
  const ran =
    before.kind === 'line' ? { file: before.file, line: before.line, note: outcome || set } : undefined;
  return { headline, detail: [...rest, next].join(' '), ran };
}
