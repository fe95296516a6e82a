import type { Asking, Caller, Execution, Program, RunOptions } from '../compiler/types.ts';
import { srand } from '../dice/generators.ts';
import type { RunSpec } from './report.ts';

const SIXTH = 357_913_938;

/** A `rand()` value that gives this face by `% 6 + 1` and by scaling alike. */
export function rawFor(face: number): number {
  return (face - 0.5) * SIXTH - ((SIXTH / 2) % 6) + face - 1;
}

/** Where a draw is made: the call in each frame, innermost first. A recursion counts once. */
export const pathOf = (stack: readonly Omit<Caller, 'name'>[]): string =>
  [...new Set(stack.map(({ file, line, column }) => `${file}:${line}:${column}/`).reverse())].join('');

/** What a spare draw gives. It varies, since a program may draw again until it gets something new. */
export const spareRaw = (draw: number): number => Math.imul(draw + 1, 2654435761) >>> 1;

export function runSpec(program: Program, spec: RunSpec, more: RunOptions = {}): Execution {
  const { script, dice, seed, rng = 'glibc', input = [], inputEnds, args, call, time } = spec;
  let [drawn, spared, typed] = [0, 0, 0];
  let generator = srand(rng, seed ?? 1);
  function rand({ stack }: Asking): number | undefined {
    if (!dice) return script ? script.raw[drawn++] : generator.next();
    if (dice.spares.includes(pathOf(stack))) return spareRaw(spared++);
    return drawn < dice.faces.length ? rawFor(dice.faces[drawn++]) : undefined;
  }
  return program.run({
    rand,
    srand: (own) => void (generator = srand(rng, seed ?? own)),
    input: () => input[typed++] ?? (inputEnds ? '' : undefined),
    args,
    call,
    time,
    ...more,
  });
}

export const drawsIn = ({ calls }: Pick<Execution, 'calls'>): number =>
  calls.filter(({ kind }) => kind === 'rand').length;

/** Such a run takes about a second, so no more like it should be tried. */
export const hitLimit = ({ ending }: Execution): boolean =>
  ['endless-loop', 'endless-output', 'out-of-memory', 'beyond-limit'].includes(ending.kind);
