import type { Candidate } from '../../../code-check/checker.ts';
import type { TestRun } from '../../../code-check/common-checks.ts';
import { drawsIn, hitLimit } from '../../../code-check/grading.ts';
import type { RunSpec } from '../../../code-check/report.ts';
import { runSpec } from '../../../code-check/run-spec.ts';
import { announcesResult } from './announcements.ts';
import { answerer } from './answers.ts';

export interface CountedRun extends TestRun {
  /** How many times it called `rand()`. */
  readonly draws: number;
}

/** Like a limit, each of these takes up to a second to reach. */
const COSTLY = ['stack-overflow', 'waiting-for-input'];

/** Thrown to give up testing a program that hangs. */
export class Hung extends Error {}

export const wantsMoreDice = ({ execution }: TestRun): boolean => execution.ending.kind === 'out-of-dice';
export const exited = ({ execution }: TestRun): boolean => execution.ending.kind === 'exited';
export const alike = (a: CountedRun, b: CountedRun): boolean =>
  a.draws === b.draws && a.execution.terminal === b.execution.terminal;

/** Runs one program many times, answering its prompts, and keeps every run. */
export class Runner {
  readonly runs: CountedRun[] = [];
  readonly #known = new Map<string, CountedRun>();

  constructor(readonly candidate: Candidate) {}

  run(spec: RunSpec): CountedRun {
    const key = JSON.stringify(spec);
    const known = this.#known.get(key);
    if (known) return known;
    const input: string[] = [];
    const execution = runSpec(this.candidate.program, spec, false, answerer(input, announcesResult));
    const draws = drawsIn(execution);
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
  runRaw(raw: readonly number[]): CountedRun {
    return this.run({ script: { raw, faces: raw.map((value) => (value % 6) + 1) } });
  }

  /** What the terminal shows between two draws, counted from 1; or from one draw to the end. */
  printedAfter({ spec, execution }: CountedRun, draw: number, until?: number): string {
    const draws = execution.calls.filter(({ kind }) => kind === 'rand');
    const lengthAt = (nth: number): number | undefined => {
      if (nth < 1) return 0;
      if (nth > draws.length) return undefined;
      if (!execution.stderr || !spec.script) return draws[nth - 1].outputLength;
      // Calls are placed in standard output only, so stop a second run at this one.
      const script = { ...spec.script, raw: spec.script.raw.slice(0, nth - 1) };
      return runSpec(this.candidate.program, { ...spec, script }).terminal.length;
    };
    return execution.terminal.slice(
      lengthAt(draw) ?? Infinity,
      until === undefined ? until : lengthAt(until),
    );
  }
}
