import type { Slot } from '../text/statements.ts';
import { has, is, isMark, isNumber, isWord } from '../text/tokens.ts';
import { says } from './phrases.ts';

const countsUp = (values: readonly number[]): boolean =>
  values.every((value, i) => value <= 2 || value === values[i - 1] + 1);

/** "Die 1: 4", as against "Die 1" for a die that shows 1. */
function numbersDie({ statement: { tokens }, at = 0, values }: Slot): boolean {
  const [after, rest] = [tokens[at + 1], tokens.slice(at + 1)];
  const alternates =
    values.length > 1 && values[0] <= 1 && values.every((value, i) => value === values[0] + (i % 2));
  if (values.some((value) => value > 2)) return false;
  if (tokens[at - 1].end === tokens[at].start || alternates || is(tokens[at + 2], 'die')) return true;
  const opensPair = isNumber(after) || isMark(after, '+&,') || says(after, 'and');
  return !opensPair && (rest.some(isNumber) || isMark(after, ':=…') || isWord(after));
}

/** "Die 1:", "Roll #3", "2) Quit": a number that names a thing, and reports none. */
export function isLabel(slot: Slot): boolean {
  const { statement, at = 0, values } = slot;
  const { tokens, headings } = statement;
  const [before, after] = [tokens[at - (isMark(tokens[at - 1], '.') ? 2 : 1)], tokens[at + 1]];
  const rest = tokens.slice(at + 1);
  if (headings) return statement.slots[0] === slot && countsUp(values) && !has(headings[0], 'die', 'drawn');
  if (is(tokens[at], 'index') || (is(tokens[at], 'spelt') && is(after, 'die'))) return true;
  // "die[0] = 4", "Roll(1) 4"
  if (isMark(before, '[') && is(tokens[at - 2], 'die')) return isMark(tokens[at + 2], ':=');
  if (isMark(before, '(') && is(tokens[at - 2], 'label') && isMark(after, ')'))
    return tokens[at - 2].end === before.start && rest.some(isNumber);
  if (tokens.slice(0, at).every(({ kind }) => kind === 'mark')) {
    const headsWords = isWord(rest.find(({ kind }) => kind !== 'mark'));
    return isMark(after, '.):]') && (headsWords || (at === 0 && countsUp(values) && rest.length > 1));
  }
  if (isMark(before, '=') && tokens[at - 2] === tokens[0] && is(tokens[0], 'label') && !is(tokens[0], 'die'))
    return values[0] <= 1;
  if (!is(before, 'label')) return false;
  if (is(before, 'die')) return numbersDie(slot);
  if (isNumber(after) || isMark(after, '+&') || says(after, 'and')) return false;
  if (!is(before, 'roll', 'value') && (tokens.find(isWord) === before || before.end === tokens[at].start))
    return true;
  // "Roll 5" may report a roll, so its values or a number after it must show that it counts.
  const hasMore = rest.some(isNumber);
  const steps =
    values.length > 1 && values.slice(1).every((value, i) => value <= 2 || value === values[i] + 1);
  const headsMore = hasMore && isMark(after, ':=)-…') && !is(tokens[at - 2], 'self');
  return headsMore || values[0] <= 1 || (steps && (hasMore || values[0] <= 2));
}
