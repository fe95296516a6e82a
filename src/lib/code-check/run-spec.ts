import type { Execution, Program, RunOptions } from '../compiler/types.ts';
import { srand } from '../dice/generators.ts';
import type { RunSpec } from './report.ts';

const SIXTH = 357_913_938;

/** A `rand()` value that gives this face by `% 6 + 1` and by scaling alike. */
export function rawFor(face: number): number {
  return (face - 0.5) * SIXTH - ((SIXTH / 2) % 6) + face - 1;
}

export function scriptOf(
  faces: readonly number[],
  raw: (face: number) => number = rawFor,
): NonNullable<RunSpec['script']> {
  return { faces, raw: faces.map((face) => raw(face || 1)) };
}

/** `answer` is asked for input once the spec's own has run out. */
export function runSpec(
  program: Program,
  { script, seed, rng = 'glibc', input = [], inputEnds, args, call, time }: RunSpec,
  record?: RunOptions['record'],
  answer?: RunOptions['input'],
): Execution {
  let [drawn, typed] = [0, 0];
  let rand = srand(rng, seed ?? 1);
  return program.run({
    rand: () => (script ? script.raw[drawn++] : rand.next()),
    srand: (own) => void (rand = srand(rng, seed ?? own)),
    input: (output) => input[typed++] ?? (inputEnds ? '' : answer?.(output)),
    args,
    call,
    time,
    record,
  });
}

export const drawsIn = ({ calls }: Pick<Execution, 'calls'>): number =>
  calls.filter(({ kind }) => kind === 'rand').length;

/** Such a run takes about a second, so no more like it should be tried. */
export const hitLimit = ({ ending }: Execution): boolean =>
  ['endless-loop', 'endless-output', 'out-of-memory', 'beyond-limit'].includes(ending.kind);

/** Clock readings far apart, since close seeds start some generators alike. */
export const timeFor = (run: number): number => 1_700_000_000 + run * 1_234_577;
