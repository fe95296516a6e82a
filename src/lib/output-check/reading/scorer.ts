import type { Judge } from '../checker.ts';
import type { Verdict } from '../report.ts';
import type { Fact, Slot } from '../text/statements.ts';
import { FIRM, type Choice } from './choices.ts';
import { Ledger, UNEXPLAINED } from './ledger.ts';
import { isDice } from './roles.ts';

/** One option for every slot. */
export interface Reading {
  /** For each choice, the index of its option. */
  readonly picks: readonly number[];
  /** Its log-odds against the text meaning nothing. */
  readonly score: number;
  /** How much of it rests on strange events and faint evidence. */
  readonly guesswork: number;
  /** How many statements in plain words it takes at their word. All the plain dice count as one. */
  readonly heeded: number;
  readonly verdict: Verdict;
  readonly mistake?: string;
  readonly line?: number;
  /** How many dice it accounts for. */
  readonly dice: number;
}

/** How unlikely some values are if they mean nothing: as noise, or as a constant, a counter or a table. */
function idleCost(values: readonly number[]): number {
  const followed = new Map<number, number>();
  const patterned = values.reduce((cost, value, i) => {
    if (i === 0) return value <= 1 ? 2 : UNEXPLAINED + 0.5;
    const last = values[i - 1];
    const isForeseen = value === last || value === last + 1 || value === followed.get(last);
    followed.set(last, value);
    return cost + (isForeseen ? 0.7 : value <= 1 || value === values[0] ? 2 : 5);
  }, 0);
  return Math.min(values.length * UNEXPLAINED, patterned);
}

/** Scores readings of some facts. */
export class Scorer {
  readonly #indexOf: ReadonlyMap<Slot | undefined, number>;
  readonly #idleCosts: number[];

  constructor(
    readonly choices: readonly Choice[],
    readonly facts: readonly Fact[],
    readonly judge: Judge,
  ) {
    this.#indexOf = new Map(choices.map(({ slot }, index) => [slot, index]));
    const values = choices.map((): number[] => []);
    for (const { slot, value } of facts) values[this.#indexOf.get(slot) ?? -1]?.push(value);
    this.#idleCosts = choices.map(({ slot, options }, index) => {
      // Plain words stand even if the dice repeat or count up, as scripted ones do.
      const floor = options.some(({ evidence }) => evidence >= FIRM) ? values[index].length * Math.log(6) : 0;
      return slot.at === undefined ? 0 : Math.max(floor, idleCost(values[index]));
    });
  }

  /** The facts that a reading gives a role. It is set in place, since copying would take most of the time. */
  withRoles(picks: readonly number[], facts: readonly Fact[] = this.facts): Fact[] {
    return facts.filter((fact) => {
      const index = this.#indexOf.get(fact.slot);
      if (index !== undefined) fact.role = this.choices[index].options[picks[index]].role;
      return fact.role;
    });
  }

  read(picks: readonly number[]): Reading {
    const ledger = new Ledger();
    const { finding, games } = this.judge(this.withRoles(picks), ledger);
    let [score, guesswork, heeded, dice] = [-ledger.cost, ledger.strangeness, 0, 0];
    let hasPlainDice = false;
    this.choices.forEach(({ slot, options }, index) => {
      const option = options[picks[index]];
      if (!option.role) return;
      score += option.evidence + this.#idleCosts[index];
      if (slot.at !== undefined && !isDice(option)) return;
      guesswork += Math.max(0, -option.evidence);
      if (option.evidence < FIRM) return;
      if (slot.at === undefined) heeded++;
      else hasPlainDice = true;
    });
    for (const game of games) for (const { faces } of game) dice += faces?.length ?? 2;
    return {
      picks,
      score,
      guesswork,
      heeded: heeded + Number(hasPlainDice),
      verdict: finding.verdict,
      mistake: finding.mistake,
      line: finding.line,
      dice,
    };
  }
}
