import { lineText, type Listing, type Place } from '../../cpp/listing.ts';
import { stateLabel, type Diagram } from '../../engine/diagram.ts';
import type { Caption, Chapter, Step } from '../../engine/step.ts';
import { decisionsOf, type Decision } from './decisions.ts';

/** One answer, and where it can be pointed at. */
export interface Option {
  readonly label: string;
  readonly state?: string;
  readonly edge?: string;
  readonly place?: Place;
}

export interface Question {
  readonly kind: 'state' | 'arrow' | 'handler';
  /** The step at which it waits, with the question as its caption and no trace of the answer. */
  readonly step: Step;
  /** In an order that does not depend on the answer. */
  readonly options: readonly Option[];
  /** An index in the options. */
  readonly answer: number;
  readonly reason: Caption;
}

function rollQuestion(steps: readonly Step[], decision: Decision, diagram: Diagram): Question {
  const step = steps[decision.landed];
  const edges = diagram.edges.filter(({ from, exceptional }) => from === step.machine.state && !exceptional);
  const byArrow = new Set(edges.map(({ to }) => to)).size < edges.length;
  const options = edges.map(({ id, to, label }): Option => {
    const target = stateLabel(diagram, to) ?? to;
    return byArrow ? { label: label ?? target, edge: id } : { label: target, edge: id, state: to };
  });
  const faces = step.dice.map(({ face }) => face);
  const sum = faces.reduce((total, face) => total + face);
  const shows = faces.length > 1 ? `The dice show ${faces.join(' + ')} = ${sum}.` : `The die shows ${sum}.`;
  // The diagram's "key = 4" is too small for the back row.
  const facts = Object.values(step.machine.stateNotes ?? {}).flatMap((note) =>
    note?.includes(' = ') ? [`The ${note.replace(' = ', ' is ')}.`] : [],
  );
  const caption = {
    headline: byArrow ? 'Which arrow is taken?' : 'Which state comes next?',
    detail: [shows, ...facts].join(' '),
  };
  return {
    kind: byArrow ? 'arrow' : 'state',
    step: { ...step, caption },
    options,
    answer: options.findIndex(({ edge }) => edge === decision.edge),
    reason: steps[decision.shown].caption,
  };
}

/** Every `catch` of the program, named by its type and its function. */
function handlersOf(listing: Listing): Option[] {
  return listing.files.flatMap(({ name: file, lines }) =>
    lines.flatMap((line, index) => {
      const place = { file, line: index + 1 };
      const type = /^[\s}]*catch \((?:const )?([\w:]+)/.exec(lineText(line))?.[1];
      return type ? [{ label: `${type} in ${listing.functionAround(place)}`, place }] : [];
    }),
  );
}

function throwQuestion(steps: readonly Step[], index: number, listing: Listing): Question | undefined {
  const step = steps[index];
  const end = steps.slice(index).find(({ kind }) => kind === 'catch' || kind === 'terminate');
  if (!end || !step.flight) return undefined;
  const handlers = handlersOf(listing);
  return {
    kind: 'handler',
    step: {
      ...step,
      caption: { headline: step.caption.headline, detail: 'Which handler catches it, or does none?' },
      flight: { ...step.flight, catcher: undefined, guarded: [] },
    },
    options: [...handlers, { label: 'none' }],
    answer:
      end.kind === 'terminate'
        ? handlers.length
        : handlers.findIndex(({ place }) => place?.file === end.file && place.line === end.line),
    reason: end.caption,
  };
}

/** A game's questions, by the index of the step at which each waits. */
export function questionsOf(chapter: Chapter, diagram: Diagram, listing: Listing): Map<number, Question> {
  const { steps } = chapter;
  const questions = new Map<number, Question>();
  function add(index: number, question?: Question): void {
    if (question && question.answer >= 0) questions.set(index, question);
  }
  for (const decision of decisionsOf(chapter)) add(decision.landed, rollQuestion(steps, decision, diagram));
  for (const [index, { kind }] of steps.entries())
    if (kind === 'throw') add(index, throwQuestion(steps, index, listing));
  return questions;
}
