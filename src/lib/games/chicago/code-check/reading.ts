import { cleanLines } from '../../../output-check/text/lines.ts';
import { factsIn, type Fact } from '../output-check/facts.ts';
import { differencesFromSamples } from '../output-check/samples.ts';
import { gatherTurns, type Turn } from '../output-check/turns.ts';

export interface Reading {
  readonly items: readonly (Turn | Fact)[];
  readonly turns: readonly Turn[];
  /** The facts after the last turn, and their text. */
  readonly closing: readonly Fact[];
  readonly closingText: string;
  readonly differences: readonly { readonly expected: string; readonly actual: string }[];
}

export function read(stdout: string): Reading {
  const { lines } = cleanLines(stdout, false);
  const items = gatherTurns(factsIn({ lines, corrections: new Map() }));
  const turns = items.filter((item) => item.kind === 'play');
  const last = turns.at(-1);
  return {
    items,
    turns,
    closing: items.slice(last ? items.indexOf(last) : 0).filter((item) => item.kind !== 'play'),
    closingText: lines.slice((last?.score ?? last?.sum ?? last?.faces.at(-1))?.line ?? 0).join('\n'),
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
