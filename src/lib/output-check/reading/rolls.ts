import { isFace, PAIRS } from '../../dice/source.ts';
import { badFace, wrongSum } from '../findings.ts';
import type { ReadRoll } from '../report.ts';
import { chanceOfRoll } from '../reseeding.ts';
import type { Fact } from '../text/statements.ts';
import { isNumber } from '../text/tokens.ts';
import { MISMATCH, UNEXPLAINED, type Ledger } from './ledger.ts';

/** One roll of two dice, as it was printed. */
export interface Roll {
  readonly role: 'rolled';
  /** Both, or neither. */
  readonly faces: readonly Fact[];
  readonly first: Fact;
  /** Its printed sum. */
  total?: Fact;
  /** What the program took it for, even if it added wrongly. */
  sum: number;
}

export const isRoll = (event: Roll | Fact): event is Roll => event.role === 'rolled';

export const trueSumOf = ({ faces, sum }: Roll): number =>
  faces.length > 0 ? faces[0].value + faces[1].value : sum;

/** A long text has very many rolls, so they share the few pairs that there are. */
const pairOf = ([{ value: a }, { value: b }]: readonly Fact[]): readonly number[] =>
  isFace(a) && isFace(b) ? PAIRS[(a - 1) * 6 + b - 1] : [a, b];

export function readRoll(roll: Roll): ReadRoll {
  const { faces, total } = roll;
  const line = Math.max(total?.line ?? 0, faces.at(-1)?.line ?? 0);
  return {
    line,
    faces: faces.length > 0 ? pairOf(faces) : undefined,
    sum: trueSumOf(roll),
  };
}

export function weighFace(face: Fact, ledger: Ledger): void {
  ledger.pay(isFace(face.value) ? Math.log(6) : UNEXPLAINED);
  if (!isFace(face.value))
    ledger.blame(
      badFace(face, `A die shows ${face.value}. Every face should be from 1 to 6.`),
      face.value === 0 || face.value === 7,
    );
}

export function rollOfSum(total: Fact, ledger: Ledger): Roll {
  const sum = total.value;
  const isPossible = sum >= 2 && sum <= 12;
  ledger.pay(isPossible ? -Math.log(chanceOfRoll({ sum })) : UNEXPLAINED + 1);
  if (!isPossible) ledger.blame(badFace(total, `The sum is ${sum}. Two dice can only make 2 to 12.`), false);
  return { role: 'rolled', faces: [], first: total, total, sum };
}

function addSum(roll: Roll | undefined, total: Fact, isAdjacent: boolean, ledger: Ledger): void {
  if (roll?.sum === total.value) {
    // Right arithmetic vouches for the dice. A mere repeat may be another roll.
    ledger.pay(roll.total ? (roll.total.print === total.print ? 4 : 1.5) : -1);
    roll.total ??= total;
  } else if (roll && !roll.total && isAdjacent) {
    ledger.pay(Math.log(6));
    ledger.payOnce(total.slot, 1.5);
    ledger.blame(wrongSum(total, roll.faces));
    Object.assign(roll, { total, sum: total.value });
  } else ledger.pay(MISMATCH);
}

/** Numbers with only spaces between them all have one role. */
export function breaksList(facts: readonly Fact[], index: number): boolean {
  const { slot, print, role } = facts[index];
  const differs = (side: number): boolean =>
    isNumber(slot?.statement.tokens[(slot.at ?? 0) + side]) &&
    (facts[index + side]?.role !== role ||
      facts[index + side].print !== print ||
      facts[index + side].slot?.at !== (slot?.at ?? 0) + side);
  return differs(-1) || differs(1);
}

/** Pairs the dice, and gives each sum to its roll. */
class Gatherer {
  readonly events: (Roll | Fact)[] = [];
  #latest?: Roll;
  /** A die that awaits its fellow, and a sum that awaits its dice. */
  #die?: Fact;
  #ahead?: Fact;
  #repeated = 0;

  constructor(
    private readonly facts: readonly Fact[],
    private readonly ledger: Ledger,
  ) {
    facts.forEach((fact, index) => this.#take(fact, index));
    if (this.#ahead) ledger.pay(MISMATCH);
    // The text may have been cut between two dice.
    if (this.#die && this.#die === facts.at(-1)) ledger.pay(1);
    else if (this.#die) ledger.strange(2);
  }

  #take(fact: Fact, index: number): void {
    const { ledger, events } = this;
    const isDieBeside = (side: number): boolean => {
      const other: Fact | undefined = this.facts[index + side];
      return other?.role === 'die' && other.print === fact.print && other.slot !== fact.slot;
    };
    const mayBeFellow = fact.role === 'dieAgain' || (fact.role === 'die' && !isDieBeside(1));
    if (this.#die && !mayBeFellow && (this.#die.print !== fact.print || fact.role !== 'die')) {
      ledger.strange(2);
      this.#die = undefined;
    }
    if (fact.role === 'die') this.#addDie(fact);
    else if (fact.role === 'dieAgain') {
      const shown = this.#die ?? this.#latest?.faces[this.#repeated++ % 2];
      if (shown?.value !== fact.value || isDieBeside(-1) || isDieBeside(1)) ledger.pay(MISMATCH);
    } else if (fact.role === 'sumAhead') {
      if (this.#ahead ?? this.#die) ledger.pay(MISMATCH);
      this.#ahead = fact;
    } else if (fact.role === 'sum') addSum(this.#latest, fact, events.at(-1) === this.#latest, ledger);
    // A student may well call the sum of two dice a roll.
    else if (fact.role === 'roll' && !fact.slot && this.#latest?.sum === fact.value && !this.#latest.total)
      this.#latest.total = fact;
    else if (fact.role === 'roll') {
      if (breaksList(this.facts, index)) ledger.pay(4);
      events.push((this.#latest = rollOfSum(fact, ledger)));
    } else events.push(fact);
  }

  #addDie(second: Fact): void {
    const first = this.#die;
    weighFace(second, this.ledger);
    this.#die = first ? undefined : second;
    if (!first) return;
    // Two dice are printed one after the other.
    if (first.slot && second.slot && second.print - first.print > 1) this.ledger.payOnce(second.slot, 4);
    this.#latest = {
      role: 'rolled',
      faces: [first, second],
      first,
      total: undefined,
      sum: first.value + second.value,
    };
    this.events.push(this.#latest);
    if (this.#ahead) addSum(this.#latest, this.#ahead, true, this.ledger);
    [this.#ahead, this.#repeated] = [undefined, 0];
  }
}

/** The facts, with those of each roll put together. */
export const gatherRolls = (facts: readonly Fact[], ledger: Ledger): (Roll | Fact)[] =>
  new Gatherer(facts, ledger).events;
