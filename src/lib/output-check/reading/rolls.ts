import { isFace } from '../../dice/source.ts';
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

export function readRoll({ faces, total, sum }: Roll): ReadRoll {
  const line = Math.max(total?.line ?? 0, faces.at(-1)?.line ?? 0);
  return faces.length > 0
    ? { line, faces: faces.map(({ value }) => value), sum: faces[0].value + faces[1].value }
    : { line, sum };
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
    (facts[index + side]?.role !== role || facts[index + side].print !== print);
  return differs(-1) || differs(1);
}

/** The facts, with those of each roll put together. */
export function gatherRolls(facts: readonly Fact[], ledger: Ledger): (Roll | Fact)[] {
  const events: (Roll | Fact)[] = [];
  let [latest, die, ahead]: [Roll?, Fact?, Fact?] = [];
  let repeated = 0;
  for (const [index, fact] of facts.entries()) {
    const opensPair =
      fact.role === 'die' &&
      facts[index + 1]?.role === 'die' &&
      facts[index + 1].print === fact.print &&
      fact.slot !== facts[index + 1].slot;
    if (die && die.print !== fact.print && (opensPair || (fact.role !== 'die' && fact.role !== 'dieAgain'))) {
      ledger.strange(2);
      die = undefined;
    }
    if (fact.role === 'die') {
      weighFace(fact, ledger);
      repeated = 0;
      if (die) {
        // Two dice are printed one after the other.
        if (die.slot && fact.slot && fact.print - die.print > 1) ledger.payOnce(fact.slot, 4);
        events.push(
          (latest = { role: 'rolled', faces: [die, fact], first: die, sum: die.value + fact.value }),
        );
        if (ahead) addSum(latest, ahead, true, ledger);
        ahead = undefined;
      }
      die = die ? undefined : fact;
    } else if (fact.role === 'dieAgain') {
      const shown = die && die.print !== fact.print ? die : latest?.faces[repeated++ % 2];
      if (
        shown?.value !== fact.value &&
        !(
          shown &&
          repeated === 1 &&
          latest?.faces[1]?.value === fact.value &&
          facts[index + 1]?.role !== 'dieAgain'
        )
      )
        ledger.pay(MISMATCH);
    } else if (fact.role === 'sumAhead') {
      if (ahead) ledger.pay(MISMATCH);
      ahead = fact;
    } else if (fact.role === 'sum') addSum(latest, fact, events.at(-1) === latest, ledger);
    else if (fact.role === 'roll') {
      if (breaksList(facts, index)) ledger.pay(4);
      events.push((latest = rollOfSum(fact, ledger)));
    } else events.push(fact);
  }
  if (ahead) ledger.pay(MISMATCH);
  // The text may have been cut between two dice.
  if (die && die === facts.at(-1)) ledger.pay(1);
  else if (die) ledger.strange(2);
  return events;
}
