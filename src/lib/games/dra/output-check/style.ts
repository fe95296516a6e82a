// A program prints like things in like ways. A reading in which it does not is less likely.
import type { Ledger } from '../../../output-check/reading/ledger.ts';
import type { Statement } from '../../../output-check/text/statements.ts';
import { isNumber } from '../../../output-check/text/tokens.ts';
import { canBeKey, outcomeOf } from '../table.ts';
import { endsGame, type Play } from './plays.ts';

/** First rolls are shown in one way, or at most in one for each way that they can go. */
function weighOpenings(plays: readonly Play[], ledger: Ledger): void {
  const edges = new Map<Statement, string | undefined>();
  plays.forEach(({ roll: { first, sum } }, i) => {
    const { statement, at = 0 } = first.slot ?? {};
    if (!statement || !endsGame(plays[i - 1]) || edges.has(statement)) return;
    // A list's wording varies with its length.
    if (first.role === 'keyRoll' || isNumber(statement.tokens[at + 1])) return;
    const edge = outcomeOf(undefined, sum)?.edge;
    if (edges.size > 0) ledger.pay([...edges.values()].includes(edge) ? 5 : 3);
    edges.set(statement, edge);
  });
}

/** A game that follows unasked, and names no key though the first game did. */
function skipsKey(plays: readonly Play[]): boolean {
  const isUnnamed = ({ roll, keys }: Play, before?: Play): boolean =>
    before?.results !== undefined &&
    !before.closer &&
    canBeKey(roll.sum) &&
    !keys &&
    roll.first.slot !== undefined;
  return plays[0]?.keys !== undefined && plays.some((play, i) => isUnnamed(play, plays[i - 1]));
}

/** The loop's own statement comes straight after a result, in a program that asks before each new game. */
function resumesLoop(plays: readonly Play[]): boolean {
  const statementOf = ({ roll }: Play): Statement | undefined => roll.first.slot?.statement;
  const follows = (test: (before: Play) => boolean): Play[] =>
    plays.filter((_, i) => i > 0 && test(plays[i - 1]));
  if (!plays.some(({ closer }) => closer && (closer.slot?.statement.piece.isPrompt ?? true))) return false;
  const ofLoop = new Set(follows((before) => !endsGame(before)).map(statementOf));
  for (const opening of [plays[0], ...follows(({ closer }) => closer !== undefined)])
    ofLoop.delete(statementOf(opening));
  return follows((before) => endsGame(before) && !before.closer).some((play) =>
    ofLoop.has(statementOf(play)),
  );
}

/** Whether rolls after a result come from a loop that did not stop, though they could pass for a new game. */
export const loopOutlivesResult = (plays: readonly Play[]): boolean => skipsKey(plays) || resumesLoop(plays);

export function weighStyle(plays: readonly Play[], ledger: Ledger): void {
  weighOpenings(plays, ledger);
  plays.forEach(({ roll: { faces, first, sum, total }, results }, i) => {
    const before = plays[i - 1];
    if (!first.slot || !before || first.slot.at === undefined) return;
    if (faces.length !== plays[0].roll.faces.length) ledger.payOnce('dice for only some rolls', 3);
    const lacksOnlyFirstSum = i === 1 && total && faces.length > 0 && !before.roll.total && !before.keys;
    if (lacksOnlyFirstSum) ledger.strange();
    if (faces.length > 0 || results?.[0].line !== first.line || endsGame(before)) return;
    // The number in "You rolled 6, you lose" may be mere wording, or the first roll again.
    const isSecond = endsGame(plays[i - 2]);
    if (isSecond && sum === before.roll.sum && !before.keys && first.slot !== before.roll.first.slot)
      ledger.strange();
    if (!isSecond && before.roll.faces.length > 0) ledger.strange(2);
  });
}
