import { hitLimit } from '../../../code-check/grading.ts';
import type { RunSpec } from '../../../code-check/report.ts';
import { runSpec } from '../../../code-check/run-spec.ts';
import type { Tried } from '../../../code-check/common-checks.ts';
import type { Program } from '../../../compiler/types.ts';
import { announcesResult } from './announcements.ts';
import { answerer } from './answers.ts';

export interface Run extends Tried {
  /** How many times it called `rand()`. */
  readonly draws: number;
}

/** Like a limit, each of these takes up to a second to reach. */
const COSTLY = ['stack-overflow', 'waiting-for-input'];

/** Thrown to give up testing a program that hangs. */
export class Hung extends Error {}

export const wantsMoreDice = ({ execution }: Tried): boolean => execution.ending.kind === 'out-of-dice';
export const exited = ({ execution }: Tried): boolean => execution.ending.kind === 'exited';
export const alike = (a: Run, b: Run): boolean =>
  a.draws === b.draws && a.execution.terminal === b.execution.terminal;

/** Runs one program many times, answering its prompts, and keeps every run. */
export class Runner {
  readonly runs: Run[] = [];
  readonly #known = new Map<string, Run>();

  constructor(readonly program: Program) {}

  run(spec: RunSpec): Run {
    const key = JSON.stringify(spec);
    const known = this.#known.get(key);
    if (known) return known;
    const input: string[] = [];
    const execution = runSpec(this.program, spec, false, answerer(input, announcesResult));
    const draws = execution.calls.filter(({ kind }) => kind === 'rand').length;
    const script = spec.script && {
      raw: spec.script.raw.slice(0, draws),
      faces: spec.script.faces.slice(0, draws),
    };
    const run = {
      spec: { ...spec, ...(script && { script }), ...(input.length > 0 && { input }) },
      execution,
      draws,
    };
    this.runs.push(run);
    this.#known.set(key, run);
    if (hitLimit(execution) || COSTLY.includes(execution.ending.kind)) throw new Hung();
    return run;
  }

  /** For probing, before it is known which faces the values stand for. */
  runRaw(raw: readonly number[]): Run {
    return this.run({ script: { raw, faces: raw.map((value) => (value % 6) + 1) } });
  }

  /** What the terminal shows between two draws, counted from 1; or from one draw to the end. */
  printedAfter({ spec, execution }: Run, draw: number, until?: number): string {
    const draws = execution.calls.filter(({ kind }) => kind === 'rand');
    const lengthAt = (nth: number): number | undefined => {
      if (nth < 1) return 0;
      if (nth > draws.length) return undefined;
      if (!execution.stderr || !spec.script) return draws[nth - 1].outputLength;
      // Calls are placed in standard output only, so stop a second run at this one.
      const script = { ...spec.script, raw: spec.script.raw.slice(0, nth - 1) };
      return runSpec(this.program, { ...spec, script }).terminal.length;
    };
    return execution.terminal.slice(
      lengthAt(draw) ?? Infinity,
      until === undefined ? until : lengthAt(until),
    );
  }
}
