// What a call of one of the student's functions printed.
import type { CodeNote } from '../../../code-check/submission/submission.ts';
import type { TestRun } from '../../../code-check/testing/runner.ts';
import { Ledger } from '../../../output-check/reading/ledger.ts';
import { read as readOutput } from '../../../output-check/reading/read.ts';
import { readRoll } from '../../../output-check/reading/rolls.ts';
import { cleanLines } from '../../../output-check/text/lines.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { checker } from '../output-check/checker.ts';
import { differencesFromSamples } from '../output-check/samples.ts';
import { gatherTurns, isTurn, type Turn } from '../output-check/turns.ts';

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

/** The text of each call in a run. One that was stopped has the rest. */
export function textsOf({ execution: { stdout, returnedAt, ending } }: TestRun): string[] {
  const ends = ending.kind === 'returned' ? returnedAt : [...returnedAt, stdout.length];
  return ends.map((end, call) => stdout.slice(ends[call - 1], end));
}

/** Reads each text once, and notes each way in which its lines differ from the handout's samples. */
export class Readings {
  readonly notes = new Map<string, CodeNote>();
  readonly #known = new Map<string, Reading>();

  of(text: string, isNoted: boolean): Reading {
    const reading = this.#known.get(text) ?? read(text);
    this.#known.set(text, reading);
    for (const { expected, actual } of isNoted ? reading.differences : []) {
      const shape = expected.replace(/\d+|One|Two/g, '#');
      const message = `It prints “${actual}” where the handout’s sample has “${expected}”. A grader that compares text may refuse that.`;
      if (!this.notes.has(shape)) this.notes.set(shape, { id: 'sample-line', message });
    }
    return reading;
  }
}
