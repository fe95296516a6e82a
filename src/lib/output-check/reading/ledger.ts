import type { Finding } from '../report.ts';

/** The cost of a small number that nothing predicts. Costs are negative log-probabilities. */
export const UNEXPLAINED = 2.5;
/** Of a number that should have repeated another, and does not. */
export const MISMATCH = 11;
/** A result in the place that the rules give it is unlikely to be there by chance. */
export const WELL_PLACED = -1.5;
const STRANGE = 3;

/** How unlikely a judge finds one reading, and the first fault in it. */
export class Ledger {
  cost = 0;
  /** The part of the cost that no usual mistake explains. */
  strangeness = 0;
  fault?: Finding;
  readonly #paid = new Set<unknown>();

  pay(cost: number): void {
    this.cost += cost;
  }

  /** For a habit of the program's, which is no less likely for showing many times. */
  payOnce(habit: unknown, cost: number): void {
    if (!this.#paid.has(habit)) this.pay(cost);
    this.#paid.add(habit);
  }

  /** Something that a program, right or wrong, would seldom print. */
  strange(times: number = 1): void {
    this.cost += times * STRANGE;
    this.strangeness += times * STRANGE;
  }

  blame(finding: Finding, isUsual: boolean = finding.mistake !== undefined): void {
    if ((finding.line ?? 0) < (this.fault?.line ?? Infinity)) this.fault = finding;
    if (isUsual) this.payOnce(finding.mistake, 1);
    else this.strange();
  }

  add(other: Ledger): void {
    this.cost += other.cost;
    this.strangeness += other.strangeness;
    if (other.fault && (other.fault.line ?? 0) < (this.fault?.line ?? Infinity)) this.fault = other.fault;
  }
}
