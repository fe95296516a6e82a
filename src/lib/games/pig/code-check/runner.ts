import type { Candidate } from '../../../code-check/checker.ts';
import { failureOf, type TestRun } from '../../../code-check/common-checks.ts';
import type { DiceUse, RunSpec } from '../../../code-check/report.ts';
import { drawsIn, rawFor, runSpec, scriptOf } from '../../../code-check/run-spec.ts';
import { violation } from '../../../output-check/findings.ts';
import { read } from '../../../output-check/reading/read.ts';
import type { OutputReport } from '../../../output-check/report.ts';
import { cleanLines } from '../../../output-check/text/lines.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { checker } from '../output-check/checker.ts';
import { lateFirstTurn } from '../output-check/judge.ts';
import { isRoll } from './rules.ts';

export const factsOf = (text: string): readonly Fact[] => read(checker, cleanLines(text, false).lines).facts;

/** Plays a student's Pig. A run is stopped when the moves run out, so it never meets the end of input. */
export class Runner {
  readonly runs: TestRun[] = [];
  /** What is typed before the first choice, for a program that pauses or asks for a name. */
  opening: readonly string[] = [];
  dice: DiceUse = { mapping: 'unknown', discarded: 0 };
  raw: (face: number) => number = rawFor;

  constructor(private readonly candidate: Candidate) {}

  /** Runs that crashed or hung. Asking for another move is no fault. */
  get failedRuns(): TestRun[] {
    return this.runs.filter(
      ({ execution }) => execution.ending.kind !== 'waiting-for-input' && failureOf(execution),
    );
  }

  /** Unlike a paste, a run is seen from its start, so a late first turn is the program's own doing. */
  checkRun(text: string): OutputReport {
    const report = this.candidate.checkOutput(text);
    const heading = lateFirstTurn(factsOf(text));
    if (!heading) return report;
    const message = `The first turn is numbered ${heading.value}, not 1.`;
    return {
      ...report,
      ...violation(heading, undefined, message, 'Check where your count of turns starts.'),
    };
  }

  run(spec: RunSpec): TestRun {
    const tried = { spec, execution: runSpec(this.candidate.program, spec) };
    this.runs.push(tried);
    return tried;
  }

  inputFor(moves: string): string[] {
    return [...this.opening, ...[...moves].map((move) => `${isRoll(move) ? 'r' : move}\n`)];
  }

  specFor(moves: string, raw: (face: number) => number = this.raw): RunSpec {
    const faces = [...Array<number>(this.dice.discarded).fill(0), ...[...moves].filter(isRoll).map(Number)];
    return { script: scriptOf(faces, raw), input: this.inputFor(moves) };
  }

  /** The dice drawn and the text printed before the program asked for this move. Undefined if it never did. */
  before(
    { execution: { calls, stdout } }: TestRun,
    move: number,
  ): { draws: number; text: string } | undefined {
    const asked = calls.filter(({ kind }) => kind === 'input').at(this.opening.length + move);
    return (
      asked && {
        draws: drawsIn({ calls: calls.slice(0, calls.indexOf(asked)) }),
        text: stdout.slice(0, asked.outputLength),
      }
    );
  }
}
