import type { Listing, Place, SourceLine } from '$lib/cpp/listing.ts';
import type { Game, Scenario } from '$lib/engine/game.ts';
import type { LineRange, Step, StepKind } from '$lib/engine/step.ts';

export type Tone = 'now' | 'thrown' | 'caught' | 'quiet' | 'unsure';

export interface Pill extends Place {
  readonly text: string;
  readonly tone: Tone;
  /** It may be too long to stand beside its line, and then it wraps. */
  readonly isSentence?: boolean;
  /** Makes the pill, and its whole line, a button. */
  readonly pick?: () => void;
}

export function toneOf(kind: StepKind): Tone {
  if (kind === 'catch') return 'caught';
  return kind === 'line' || kind === 'exit' ? 'now' : 'thrown';
}

/** Whether a line throws or catches. */
export function exceptionRole({ tokens }: SourceLine): 'throw' | 'catch' | undefined {
  return (['throw', 'catch'] as const).find((word) =>
    tokens.some(([text, kind]) => kind === 'keyword' && text === word),
  );
}

/** A scenario's compiler warning; or with no scenario, a pill that joins each `throw` to its handler. */
export function gameMarks(
  game: Game,
  listing: Listing,
  scenario?: Scenario,
): { pills: Pill[]; warning?: PlacedWarning } {
  const pills = (scenario ? [] : game.throwSites).map(({ anchor, handler }): Pill => {
    const [from, to] = [listing.place(anchor), listing.place(handler)];
    const where = from.file === to.file ? `line ${to.line}` : `${to.file}:${to.line}`;
    return { ...from, tone: 'quiet', text: `would be caught at ${where}` };
  });
  const { anchor, text, flag } = scenario?.warning ?? {};
  return { pills, warning: anchor ? { ...listing.place(anchor), text: `${text} [${flag}]` } : undefined };
}

/** What of a step shows in the code. */
export type MarkedStep = Pick<Step, 'file' | 'line' | 'kind' | 'note' | 'flight'>;

/** What an exception on its way will do to a frame, which is counted from 0. `hidden` keeps back all but where it lands. */
export function fateOf(
  { flight, kind }: MarkedStep,
  depth: number,
  isTop: boolean,
  hidden?: boolean,
): { text: string; tone: Tone } | undefined {
  if (!flight || depth < (flight.catcher ?? 0)) return undefined;
  if (depth === flight.catcher)
    return { text: kind === 'catch' ? 'caught it' : 'will catch it', tone: 'caught' };
  if (kind === 'throw' && isTop) return { text: 'throws', tone: 'thrown' };
  if (hidden) return undefined;
  return { text: flight.guarded.includes(depth) ? 'no match' : 'no handler', tone: 'thrown' };
}

/** Earlier pills win a line. */
export function stepPills({ file, line, kind, note, flight }: MarkedStep): Pill[] {
  const text = kind === 'exit' && note ? `ended · ${note}` : note;
  const verdicts = (flight?.handlers ?? []).map(({ outcome, ...place }): Pill => ({
    ...place,
    text: outcome,
    tone: outcome === 'matches' ? 'caught' : 'quiet',
  }));
  return text ? [{ file, line, text, tone: toneOf(kind) }, ...verdicts] : verdicts;
}

export interface PlacedWarning extends Place {
  readonly text: string;
}

export interface LineMarks {
  /** Set on the current line. */
  readonly tone?: Tone;
  readonly pill?: Pill;
  readonly skipped: boolean;
  readonly warning?: string;
}

/** Undefined for most lines, so that a step redraws only the few that it marks. */
export function marksAt(
  place: Place,
  step: MarkedStep,
  pills: readonly Pill[],
  placedWarning?: PlacedWarning,
): LineMarks | undefined {
  const isHere = ({ file, line }: Place): boolean => line === place.line && file === place.file;
  const { flight } = step;
  const tone = isHere(step) ? toneOf(step.kind) : undefined;
  const pill = pills.find(isHere);
  const covers = ({ file, from, to }: LineRange): boolean =>
    file === place.file && from <= place.line && place.line <= to;
  const skipped = !!flight?.skipped.some(covers) && !flight.handlers.some(isHere);
  const warning = placedWarning && isHere(placedWarning) ? placedWarning.text : undefined;
  return tone || pill || skipped || warning ? { tone, pill, skipped, warning } : undefined;
}
