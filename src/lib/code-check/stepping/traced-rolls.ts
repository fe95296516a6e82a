// Where in a student's trace each roll is made.
import type { Report } from '../../output-check/report.ts';
import { FAIR_DIE, type Draw } from '../../dice/source.ts';
import { PLATFORMS } from '../../dice/platforms.ts';
import type { TraceEvent } from '../../compiler/types.ts';
import type { DiceUse, RunSpec } from '../report.ts';

export interface Landing {
  /** Each die, with the index of the trace event from which it shows. */
  readonly dice: readonly (Draw & { readonly at: number })[];
  /** The trace events at which the roll starts and is complete. */
  readonly from: number;
  readonly to: number;
  readonly threw: boolean;
  /** Only the sum was printed, so these faces are made up and must not be shown. */
  readonly sumOnly?: boolean;
}

function drawOf(
  raw: number,
  index: number,
  { script, rng = 'glibc' }: RunSpec,
  { mapping, discarded }: DiceUse,
): Draw | undefined {
  if (script) return script.faces[index] ? { face: script.faces[index] } : undefined;
  if (index < discarded) return undefined;
  if (mapping === 'scaled') return { face: 1 + Math.floor((6 * raw) / (PLATFORMS[rng].randMax + 1)) };
  return { face: (raw % 6) + 1, working: { ...FAIR_DIE, raw } };
}

/** From the calls to `rand()`, when it is known how they become faces. */
export function landingsFromDraws(
  trace: readonly TraceEvent[],
  spec: RunSpec,
  use: DiceUse,
  dicePerRoll: number,
): Landing[] {
  const landings: Landing[] = [];
  let draws = 0;
  let depth = 0;
  /** The depth of the function that drew the latest die, until that function returns. */
  let drawingAt: number | undefined;
  trace.forEach((event, at) => {
    const last = landings.at(-1);
    if (event.kind === 'line') {
      depth = event.stack.length;
      if (drawingAt !== undefined && depth < drawingAt) drawingAt = undefined;
    } else if (event.kind === 'throw' && last && drawingAt !== undefined && drawingAt > 1) {
      landings[landings.length - 1] = { ...last, to: at, threw: true };
      drawingAt = undefined;
    } else if (event.kind === 'rand') {
      const draw = drawOf(event.value, draws++, spec, use);
      if (!draw) return;
      // A function that rolls both dice itself may be throwing the result, not refusing a face.
      drawingAt = drawingAt === depth ? undefined : depth;
      const open = last && !last.threw && last.dice.length < dicePerRoll ? landings.pop() : undefined;
      landings.push({
        dice: [...(open?.dice ?? []), { ...draw, at }],
        from: open?.from ?? at,
        to: at,
        threw: false,
      });
    }
  });
  return landings;
}

/** The index of the trace event during which a line of the output is finished. */
export function eventPrinting(trace: readonly TraceEvent[], output: string, line: number): number {
  const end = output.split('\n', line).join('\n').length;
  const after = trace.findIndex(({ outputLength }) => outputLength >= end);
  return Math.max((after < 0 ? trace.length : after) - 1, 0);
}

/** From the rolls that it prints, when its dice are its own secret. */
export function landingsFromOutput(
  trace: readonly TraceEvent[],
  output: string,
  { games }: Report,
  dicePerRoll: number,
): Landing[] {
  const printed = output.slice(0, trace.at(-1)?.outputLength).split('\n').length;
  return games
    .flat()
    .filter(({ line }, index) => line <= printed && index < 500)
    .map(({ line, faces, sum }) => {
      const at = eventPrinting(trace, output, line);
      const shown =
        faces ?? Array.from({ length: dicePerRoll }, (_, i) => Math.floor((sum + i) / dicePerRoll));
      return { dice: shown.map((face) => ({ face, at })), from: at, to: at, threw: false, sumOnly: !faces };
    });
}

/** A throw before any die is drawn counts as a roll that threw, as it does in our own listing. */
export function withEarlyThrow(
  trace: readonly TraceEvent[],
  landings: readonly Landing[],
): readonly Landing[] {
  const at = trace.findIndex(({ kind }) => kind === 'throw');
  return at >= 0 && at < (landings.at(0)?.from ?? Infinity)
    ? [{ dice: [], from: at, to: at, threw: true }, ...landings]
    : landings;
}
