// Searches the joint readings of a text.
import type { Choice, Option } from './choices.ts';
import { rivalIn } from './doubt.ts';
import { Scorer, type Reading } from './scorer.ts';

/** Readings further than this behind the best are not followed up. */
const HOPELESS = 10;
const MOST_FOLLOWED = 8;
/** How many facts may be judged in all, which bounds the time. */
const MOST_WORK = 500_000;
/** A statement shows what it means in its first few printings, so the search sees no more than these facts. */
const SAMPLE = 600;
/** How many readings of a longer text are judged on all of it. */
const FINALISTS = 24;

type Move = readonly (readonly [choice: number, pick: number])[];

/** One slot changes, or the slots of a statement, or neighbours that may be two dice and their sum. */
function movesFor(choices: readonly Choice[]): Move[] {
  const numbers = choices.flatMap(({ slot }, index) => (slot.at === undefined ? [] : index));
  const together = (indexes: readonly number[], roles: readonly (string | undefined)[]): Move[] => {
    const move = indexes.map(
      (index, i) =>
        [index, choices[index].options.findIndex(({ role }) => role === roles[i % roles.length])] as const,
    );
    return indexes.length > 1 && move.every(([, pick]) => pick >= 0) ? [move] : [];
  };
  const moves: Move[] = choices.flatMap(({ options }, index) =>
    options.map((_, pick): Move => [[index, pick]]),
  );
  numbers.forEach((first, i) => {
    const { slot, options } = choices[first];
    const own = numbers.slice(i).filter((index) => choices[index].slot.statement === slot.statement);
    const opens = choices[numbers[i - 1]]?.slot.statement !== slot.statement;
    for (const { role } of options)
      moves.push(...together(opens && own.length > 2 ? own : numbers.slice(i, i + 2), [role]));
    for (const roles of NEIGHBOURS)
      if (i + roles.length <= numbers.length)
        moves.push(...together(numbers.slice(i, i + roles.length), roles));
  });
  return moves;
}

const NEIGHBOURS = [
  ['die', 'die'],
  ['die', 'sum'],
  ['die', 'dieAgain'],
  ['roll', 'sum'],
  [undefined, 'roll'],
  [undefined, 'die'],
  ['die', 'die', 'sum'],
  ['sumAhead', 'die', 'die'],
  ['dieAgain', 'dieAgain', 'sum'],
  [undefined, undefined, 'roll'],
];

/** Where to start from: what each slot most looks like, with a leaning towards some roles. */
const LEANINGS: readonly Readonly<Record<string, number>>[] = [
  { die: 1 },
  { die: 4, sum: 3 },
  { roll: 3, die: -3 },
  { none: 3.5, roll: 1.5 },
  { none: Infinity },
];

const bestFirst = (a: Reading, b: Reading): number => b.score - a.score;

function search(scorer: Scorer): Reading[] {
  const { choices, facts } = scorer;
  const moves = movesFor(choices);
  const tried = new Map<string, Reading>();
  const hasTime = (): boolean => tried.size * (facts.length + choices.length) < MOST_WORK;

  function visit(picks: readonly number[]): Reading {
    const key = String.fromCharCode(...picks);
    const reading = tried.get(key) ?? scorer.read(picks);
    tried.set(key, reading);
    return reading;
  }

  function after(from: Reading, move: Move): Reading {
    if (move.every(([choice, pick]) => from.picks[choice] === pick)) return from;
    const picks = [...from.picks];
    for (const [choice, pick] of move) picks[choice] = pick;
    return visit(picks);
  }

  function climb(start: Reading): void {
    // One wrong role can make every other slot look better dropped, so the best single change is made first.
    const first = moves.map((move) => (hasTime() ? after(start, move) : start)).sort(bestFirst)[0] ?? start;
    for (let [best, before]: [Reading, Reading?] = [first]; best !== before && hasTime();) {
      before = best;
      for (const move of moves) {
        const next = hasTime() ? after(best, move) : best;
        if (next.score > best.score) best = next;
      }
    }
  }

  const likeliest = (options: readonly Option[], leaning: Readonly<Record<string, number>>): number => {
    const scores = options.map(({ role = 'none', evidence }) => evidence + (leaning[role] ?? 0));
    return scores.indexOf(Math.max(...scores));
  };
  const starts = LEANINGS.map((leaning) => visit(choices.map(({ options }) => likeliest(options, leaning))));
  for (const start of starts.sort((a, b) => b.score - a.score)) climb(start);

  const followed = new Set<Reading>();
  while (followed.size < MOST_FOLLOWED && hasTime()) {
    let [top, from]: [number, Reading?] = [-Infinity];
    for (const reading of tried.values()) {
      top = Math.max(top, reading.score);
      if (reading.score > (from?.score ?? -Infinity) && !followed.has(reading)) from = reading;
    }
    if (!from || from.score < top - HOPELESS) break;
    followed.add(from);
    for (const move of moves) if (hasTime()) after(from, move);
  }
  return [...tried.values()].sort(bestFirst);
}

/** The readings that were tried, best first. */
export function searchReadings(scorer: Scorer): Reading[] {
  const { choices, facts, judge } = scorer;
  if (facts.length <= SAMPLE) return search(scorer);
  const sample = facts.slice(0, SAMPLE);
  const opening = search(new Scorer(choices, sample, judge));
  const seen = new Set(sample.map(({ slot }) => slot));
  const late = choices.flatMap(({ slot }, index) => (seen.has(slot) ? [] : index));
  const { picks } = opening[0];
  // The opening says nothing of the slots that come after it, such as a championship's totals.
  const finalists = [
    picks,
    ...[rivalIn(opening) ?? []].flat().map((rival) => rival.picks),
    ...(late.length > 0 ? [picks.map((pick, index) => (late.includes(index) ? 0 : pick))] : []),
    ...late.flatMap((index) => choices[index].options.map((_, pick) => picks.with(index, pick))),
    ...opening.slice(1).map((reading) => reading.picks),
  ];
  return finalists
    .slice(0, FINALISTS)
    .map((one) => scorer.read(one))
    .sort(bestFirst);
}
