// Where in a student's trace each roll is made.
import type { TraceEvent } from '../../compiler/recording.ts';
import { stackOf } from '../../debugger/frames.ts';
import type { TracedRoll } from '../../debugger/rolls.ts';
import { PLATFORMS } from '../../dice/platforms.ts';
import { facesMaking, FAIR_DIE, type Draw } from '../../dice/source.ts';
import type { OutputReport } from '../../output-check/report.ts';
import type { DiceUse, RunSpec } from '../report.ts';
import { pathOf } from '../run-spec.ts';

function drawOf(
  event: Extract<TraceEvent, { kind: 'rand' }>,
  index: number,
  { script, dice, rng = 'glibc' }: RunSpec,
  { mapping, spares }: DiceUse,
): Draw | undefined {
  if (script) return script.faces[index] ? { face: script.faces[index] } : undefined;
  if (spares.includes(pathOf(stackOf(event).flatMap(({ site }) => site ?? [])))) return undefined;
  const raw = event.value;
  if (dice) return { face: (raw % 6) + 1 };
  if (mapping === 'scaled') return { face: 1 + Math.floor((6 * raw) / (PLATFORMS[rng].randMax + 1)) };
  return { face: (raw % 6) + 1, working: { ...FAIR_DIE, raw } };
}

/** From the calls to `rand()`, when it is known how they become faces. */
export function rollsFromDraws(
  trace: readonly TraceEvent[],
  spec: RunSpec,
  use: DiceUse,
  dicePerRoll: number,
): TracedRoll[] {
  const tracedRolls: TracedRoll[] = [];
  let draws = 0;
  let depth = 0;
  /** The depth of the function that drew the latest die, until that function returns. */
  let drawingAt: number | undefined;
  trace.forEach((event, at) => {
    const last = tracedRolls.at(-1);
    if (event.kind === 'line') {
      depth = event.call.depth;
      if (drawingAt !== undefined && depth < drawingAt) drawingAt = undefined;
    } else if (event.kind === 'throw' && last && drawingAt !== undefined && drawingAt > 1) {
      tracedRolls[tracedRolls.length - 1] = { ...last, to: at, threw: true };
      drawingAt = undefined;
    } else if (event.kind === 'rand') {
      const draw = drawOf(event, draws++, spec, use);
      if (!draw) return;
      // A function that rolls both dice itself may be throwing the result, not refusing a face.
      drawingAt = drawingAt === depth ? undefined : depth;
      const open = last && !last.threw && last.dice.length < dicePerRoll ? tracedRolls.pop() : undefined;
      tracedRolls.push({
        dice: [...(open?.dice ?? []), { ...draw, at }],
        from: open?.from ?? at,
        to: at,
        threw: false,
      });
    }
  });
  return tracedRolls;
}

/** The index of the trace event during which a line of the output is finished. */
export function eventPrinting(trace: readonly TraceEvent[], output: string, line: number): number {
  const end = output.split('\n', line).join('\n').length;
  const after = trace.findIndex(({ outputLength }) => outputLength >= end);
  return Math.max((after < 0 ? trace.length : after) - 1, 0);
}

/** From the rolls that it prints, when its dice are its own secret. */
export function rollsFromOutput(
  trace: readonly TraceEvent[],
  output: string,
  { games }: OutputReport,
  dicePerRoll: number,
): TracedRoll[] {
  const printed = output.slice(0, trace.at(-1)?.outputLength).split('\n').length;
  return games
    .flat()
    .filter(({ line }, index) => line <= printed && index < 500)
    .map(({ line, faces, sum }) => {
      const at = eventPrinting(trace, output, line);
      const shown = faces ?? facesMaking(sum, dicePerRoll);
      return { dice: shown.map((face) => ({ face, at })), from: at, to: at, threw: false, sumOnly: !faces };
    });
}

/** A throw before any die is drawn counts as a roll that threw, as it does in our own listing. */
export function withEarlyThrow(
  trace: readonly TraceEvent[],
  tracedRolls: readonly TracedRoll[],
): readonly TracedRoll[] {
  const at = trace.findIndex(({ kind }) => kind === 'throw');
  return at >= 0 && at < (tracedRolls.at(0)?.from ?? Infinity)
    ? [{ dice: [], from: at, to: at, threw: true }, ...tracedRolls]
    : tracedRolls;
}
