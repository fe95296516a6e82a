// Searches the joint readings of a text: one option for every slot.
import type { Judge, Judgement } from '../checker.ts';
import type { Verdict } from '../report.ts';
import type { Fact, Slot } from '../text/statements.ts';
import { Ledger, UNEXPLAINED } from './ledger.ts';
import type { Choice, Option } from './roles.ts';

export interface Reading {
  /** For each choice, the index of its option. */
  readonly picks: readonly number[];
  /** Its log-odds against the text meaning nothing. */
  readonly score: number;
  /** How much of it rests on strange events and faint evidence. */
  readonly guesswork: number;
  readonly verdict: Verdict;
  readonly mistake?: string;
  readonly line?: number;
  /** How many dice it accounts for. */
  readonly rolls: number;
}

/** Readings further than this behind the best are not followed up. */
const HOPELESS = 10;
const MOST_FOLLOWED = 30;
/** How many facts may be judged in all, which bounds the time. */
const MOST_WORK = 500_000;

/** How unlikely some values are if they mean nothing: as noise, or as a constant or a counter. */
function idleCost(values: readonly number[]): number {
  const step = (value: number, i: number): number => {
    if (i === 0) return value <= 1 ? 2 : UNEXPLAINED + 0.5;
    if (value === values[i - 1] || value === values[i - 1] + 1) return 0.7;
    return value <= 1 || value === values[0] ? 2 : 5;
  };
  return Math.min(
    values.length * UNEXPLAINED,
    values.reduce((cost, value, i) => cost + step(value, i), 0),
  );
}

/** Scores readings of some facts. */
export class Scorer {
  readonly #indexes: Int32Array;
  readonly #idleCosts: number[];

  constructor(
    readonly choices: readonly Choice[],
    readonly facts: readonly Fact[],
    private readonly judge: Judge,
  ) {
    const indexOf = new Map<Slot | undefined, number>(choices.map(({ slot }, index) => [slot, index]));
    this.#indexes = Int32Array.from(facts, ({ slot }) => indexOf.get(slot) ?? -1);
    const values = choices.map((): number[] => []);
    facts.forEach(({ value }, i) => values[this.#indexes[i]]?.push(value));
    this.#idleCosts = choices.map(({ slot }, index) => (slot.at === undefined ? 0 : idleCost(values[index])));
  }

  /** Leaves the facts with this reading's roles. Copies of them for each reading would take most of the time. */
  read(picks: readonly number[]): Reading & { judgement: Judgement; facts: Fact[] } {
    let [score, faintness] = [0, 0];
    const roles = this.choices.map(({ slot, options }, index) => {
      const { role, evidence } = options[picks[index]];
      if (role) score += evidence + this.#idleCosts[index];
      if (role === 'roll' || role === 'die' || slot.at === undefined) faintness += Math.max(0, -evidence);
      return role;
    });
    const facts = this.facts.filter((fact, i) =>
      fact.slot ? (fact.role = roles[this.#indexes[i]]) : fact.role,
    );
    const ledger = new Ledger();
    const judgement = this.judge(facts, ledger);
    const { verdict, mistake, line } = judgement.finding;
    const rolls = judgement.games.reduce(
      (count, game) => count + game.reduce((dice, { faces }) => dice + (faces?.length ?? 2), 0),
      0,
    );
    return {
      picks,
      score: score - ledger.cost,
      guesswork: ledger.strangeness + faintness,
      verdict,
      mistake,
      line,
      rolls,
      judgement,
      facts,
    };
  }
}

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

/** The readings that were tried, best first. */
export function searchReadings(scorer: Scorer): Reading[] {
  const { choices, facts } = scorer;
  const moves = movesFor(choices);
  const tried = new Map<string, Reading>();
  const hasTime = (): boolean => tried.size * (facts.length + choices.length) < MOST_WORK;

  function visit(picks: readonly number[]): Reading {
    const key = picks.join();
    let reading = tried.get(key);
    if (!reading) {
      const { score, guesswork, verdict, mistake, line, rolls } = scorer.read(picks);
      tried.set(key, (reading = { picks, score, guesswork, verdict, mistake, line, rolls }));
    }
    return reading;
  }

  function after(from: Reading, move: Move): Reading {
    if (move.every(([choice, pick]) => from.picks[choice] === pick)) return from;
    const picks = [...from.picks];
    for (const [choice, pick] of move) picks[choice] = pick;
    return visit(picks);
  }

  function climb(start: Reading): void {
    for (let [best, before]: [Reading, Reading?] = [start]; best !== before && hasTime();) {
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

  const ranked = (): Reading[] => [...tried.values()].sort((a, b) => b.score - a.score);
  const followed = new Set<Reading>();
  do {
    const readings = ranked();
    const from = readings.find((reading) => !followed.has(reading));
    if (!from || from.score < readings[0].score - HOPELESS) break;
    followed.add(from);
    for (const move of moves) if (hasTime()) after(from, move);
  } while (followed.size < MOST_FOLLOWED && hasTime());
  return ranked();
}
