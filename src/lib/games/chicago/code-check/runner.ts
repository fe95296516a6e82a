import type { Candidate } from '../../../code-check/checker.ts';
import { failureOf, type TestRun } from '../../../code-check/common-checks.ts';
import { allUntested, fail, type Fault, type Rule } from '../../../code-check/grading.ts';
import type { Check, DiceUse, RunSpec } from '../../../code-check/report.ts';
import { drawsIn, hitLimit, runSpec, scriptOf } from '../../../code-check/run-spec.ts';
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import { placeOf, type Place } from '../../../cpp/listing.ts';
import { Ledger } from '../../../output-check/reading/ledger.ts';
import { read as readOutput } from '../../../output-check/reading/read.ts';
import { readRoll } from '../../../output-check/reading/rolls.ts';
import { cleanLines } from '../../../output-check/text/lines.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { checker } from '../output-check/checker.ts';
import { differencesFromSamples } from '../output-check/samples.ts';
import { gatherTurns, isTurn, type Turn } from '../output-check/turns.ts';
import { signatureOf, SIGNATURES, type FunctionName } from './handout.ts';

/** A function that pauses finds the input at its end, as it would under a grader. */
const NO_INPUT = ['', '', ''];

export interface Called extends TestRun {
  readonly values: readonly (number | undefined)[];
  /** Scripted dice that it drew, counting one that it asked for in vain. */
  readonly drawn: number;
  /** Why it did not return, unless it only ran out of dice. */
  readonly fault?: Fault;
}

/** Calls a student's functions one at a time, and keeps what is learnt on the way. */
export class Runner {
  readonly runs: TestRun[] = [];
  readonly notes = new Map<string, CodeNote>();
  dice: DiceUse = { mapping: 'unknown', discarded: 0 };
  /** The `rand()` value for a face. Absent if the dice cannot be scripted. */
  raw?: (face: number) => number;

  constructor(readonly candidate: Candidate) {}

  /** A run has hit a limit, which takes about a second. */
  get stuck(): boolean {
    return this.runs.some(({ execution }) => hitLimit(execution));
  }

  placeOf(name: FunctionName): Place | undefined {
    return placeOf(this.candidate.source.functions.find((one) => one.name === name));
  }

  /** The function's checks, if it cannot be called. */
  refusal(name: FunctionName, rules: readonly Rule[]): Check[] | undefined {
    const { program, source } = this.candidate;
    const takes = SIGNATURES[name].parameters.length;
    const built = program.functions.filter((one) => one.name === name);
    if (built.some(({ callableWith }) => callableWith === takes)) return undefined;
    const written = source.functions.some((one) => one.name === name);
    if (written && built.length === 0)
      return allUntested(
        rules,
        `${name} is static or inline and never used, so the compiler left it out. Call it from main.`,
      );
    const message = written
      ? `${name} cannot be called as the handout declares it.`
      : `${name} is not written yet.`;
    return this.failAll(name, rules, { message, hint: `The handout asks for ${signatureOf(name)}.` });
  }

  failAll(name: FunctionName, rules: readonly Rule[], fault: Fault): Check[] {
    return rules.map((rule) => fail(rule, { ...fault, place: fault.place ?? this.placeOf(name) }));
  }

  /** `faces` are used if the dice can be scripted. */
  call(call: NonNullable<RunSpec['call']>, faces: readonly number[], time?: number): Called {
    const skipped = Array<number>(this.dice.discarded).fill(0);
    const dice = this.raw
      ? { script: scriptOf([...skipped, ...faces], this.raw) }
      : { seed: time ?? 1, time };
    return this.run({ ...dice, call });
  }

  run(given: RunSpec): Called {
    const spec = { input: NO_INPUT, ...given };
    const execution = runSpec(this.candidate.program, spec);
    this.runs.push({ spec, execution });
    const { ending, stack } = execution;
    const failure =
      ending.kind === 'exited' && spec.call
        ? {
            message: `${spec.call.name} ends the whole program instead of returning.`,
            hint: 'Use return, not exit.',
          }
        : failureOf(execution);
    return {
      spec,
      execution,
      values: ending.kind === 'returned' ? ending.values : [],
      drawn: Math.max(0, drawsIn(execution) - this.dice.discarded) + Number(ending.kind === 'out-of-dice'),
      fault: failure && { ...failure, place: placeOf(stack.at(-1)), run: spec },
    };
  }

  /** Also notes each way in which its lines differ from the handout's samples. */
  read(stdout: string): Reading {
    const reading = read(stdout);
    for (const { expected, actual } of reading.differences) {
      const shape = expected.replace(/\d+|One|Two/g, '#');
      const message = `It prints “${actual}” where the handout’s sample has “${expected}”. A grader that compares text may refuse that.`;
      if (!this.notes.has(shape)) this.notes.set(shape, { id: 'sample-line', message });
    }
    return reading;
  }
}

export interface Reading {
  readonly items: readonly (Turn | Fact)[];
  readonly turns: readonly Turn[];
  /** Its verdict depends on a line that can be read in two ways. */
  readonly isInDoubt: boolean;
  /** The facts after the last turn, and their text. */
  readonly closing: readonly Fact[];
  readonly closingText: string;
  readonly differences: readonly { readonly expected: string; readonly actual: string }[];
}

export function read(stdout: string): Reading {
  const { lines } = cleanLines(stdout, false);
  const { facts, question } = readOutput(checker, lines);
  const items = gatherTurns(facts, new Ledger());
  const turns = items.filter(isTurn);
  const last = turns.at(-1);
  return {
    items,
    turns,
    isInDoubt: question !== undefined,
    closing: items.slice(last ? items.indexOf(last) : 0).filter((item): item is Fact => !isTurn(item)),
    closingText: lines.slice(last ? (last.score ?? readRoll(last.roll)).line : 0).join('\n'),
    differences: differencesFromSamples(items, lines).flatMap(({ difference }) => difference ?? []),
  };
}

/** Whether each of these numbers is in the text, whatever its wording. */
export function mentions(text: string, numbers: readonly number[]): boolean {
  const found =
    text
      .replace(/player\W*[12]/gi, '')
      .match(/-?\d+/g)
      ?.map(Number) ?? [];
  return numbers.every((number) => found.includes(number));
}
