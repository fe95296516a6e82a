// Puts a doubt into words.
import { quote } from '../../base/words.ts';
import type { Question } from '../report.ts';
import { resultWordIn } from '../text/statements.ts';
import type { Doubt } from './doubt.ts';
import { isDice, type Roles } from './roles.ts';
import type { Reading, Scorer } from './scorer.ts';

export function questionOf(
  { choice: { slot, clues }, options }: Doubt,
  best: Reading,
  scorer: Scorer,
  roles: Roles,
  lines: readonly string[],
): Question {
  const printed = scorer.facts.filter((fact) => fact.slot === slot);
  const { line, start, end, value } = printed.findLast((fact) => fact.line <= (best.line ?? 0)) ?? printed[0];
  const isWords = slot.at === undefined;
  const nothing = clues.signs.includes('typed') ? 'something that you typed' : 'something else';
  const followsRoll = scorer
    .withRoles(best.picks)
    .some((fact) => fact.line <= line && fact.slot !== slot && isDice(fact));
  // In the table's order, so that nothing hints at the answer that would pass.
  const likely = Object.keys(roles).filter((id) => options.some(({ role }) => role === id));
  const isOffered = (id: string): boolean =>
    !roles[id].isRare && (roles[id].most === undefined) === isWords && (id !== 'sum' || followsRoll);
  const offered = Object.keys(roles).filter((id) => likely.includes(id) || isOffered(id));
  const [first, second] = likely.map((id) => roles[id].meaning);

  const { tokens, piece } = slot.statement;
  const isPartOfLine = tokens.length < piece.tokens.length && !resultWordIn(tokens);
  const subject = isPartOfLine ? quote(lines[line - 1].slice(start, end)) : 'this line';
  const answers = [...offered.map((role) => [role, roles[role].meaning]), ['', nothing]];
  return {
    line,
    start,
    end,
    text: isWords
      ? `Does ${subject} mean that ${first}${second ? `, or that ${second}` : ''}?`
      : `Is this ${value} ${first}, or ${second ?? nothing}?`,
    answers: answers.map(([role, label]) => ({
      slot: slot.id,
      role,
      label: label[0].toUpperCase() + label.slice(1),
    })),
  };
}
