// The games to play, taken from the machine's table.
import { chunks } from '../../../base/collections.ts';
import type { Play } from '../../../code-check/testing/runner.ts';
import { PAIRS, type Pair } from '../../../dice/source.ts';
import { outcomeOf, SUMS, type Outcome } from '../table.ts';

/** One whole game. */
export type Path = readonly Pair[];

export const sumOf = ([a, b]: Pair): number => a + b;

export const playOf = (path: Path): Play => ({ faces: path.flat() });
export const pathOf = ({ faces = [] }: Play): Path => chunks(faces, 2).map(([a, b]) => [a, b]);

/** About one real game in 20,000 is longer. */
const LONG_GAME = 30;

/** Different turns give different pairs, so that it is the sum that must be compared. */
export function pairFor(sum: number, turn: number = 0): Pair {
  const pairs = PAIRS.filter((pair) => sumOf(pair) === sum);
  return pairs[turn % pairs.length];
}

export function outcomesOf(path: Path): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const pair of path) outcomes.push(outcomeOf(outcomes.at(-1)?.key, sumOf(pair)));
  return outcomes;
}

/** Shortest first. */
export function allPaths(): Path[] {
  const keys = SUMS.filter((sum) => !outcomeOf(undefined, sum).result);
  const endings = (key: number): number[] => SUMS.filter((sum) => outcomeOf(key, sum).result);
  const firstRolls = PAIRS.flatMap((pair, turn): Path[] =>
    keys.includes(sumOf(pair)) ? endings(sumOf(pair)).map((end) => [pair, pairFor(end, turn)]) : [[pair]],
  );
  const later = keys.flatMap((key, index) => {
    const others = SUMS.filter((sum) => !endings(key).includes(sum));
    const rival = keys[(index + 1) % keys.length];
    const long = Array.from({ length: LONG_GAME - 2 }, (_, turn) => others[turn % others.length]);
    const middles = [...others.map((sum) => [sum]), [rival, rival], ...(index === 0 ? [long] : [])];
    // Each sum in the middle meets both endings, with one key or another.
    return middles.flatMap((middle, nth) =>
      endings(key)
        .filter((_, end) => middle.length > 1 || (nth + index) % 2 === end)
        .map((end) => [key, ...middle, end].map((sum, turn) => pairFor(sum, turn + index))),
    );
  });
  return [...firstRolls, ...later].sort((a, b) => a.length - b.length);
}

export function describeDice(path: Path): string {
  const rolls = path.map((pair) => `${pair.join('+')}`);
  return rolls.length > 8
    ? `${rolls.slice(0, 3).join(', ')} … ${rolls.at(-1)} (${rolls.length} rolls)`
    : rolls.join(', ');
}
