// Lays a reading out as rolls, each with the keys and results that refer to it.
import { MISMATCH, type Ledger } from '../../../output-check/reading/ledger.ts';
import { gatherRolls, isRoll, rollOfSum, type Roll } from '../../../output-check/reading/rolls.ts';
import type { Fact } from '../../../output-check/text/statements.ts';

export interface Play {
  readonly roll: Roll;
  keys?: Fact[];
  results?: Fact[];
  /** What shows that no more of its game follows. */
  closer?: Fact;
}

export const isResult = ({ role = '' }: Fact): boolean => /^(win|lose)/.test(role);
export const isWin = ({ role }: Fact): boolean => role === 'win' || role === 'winAhead';

/** "Rolls: 6 5 7", after those three rolls */
function dropRecaps(plays: Play[]): void {
  for (let end = plays.length - 1; end > 2; end--) {
    let start = end;
    while (start > 0 && plays[start - 1].roll.first.print === plays[end].roll.first.print) start--;
    const count = end - start + 1;
    const repeats = (play: Play, i: number): boolean => play.roll.sum === plays[start - count + i].roll.sum;
    if (count > 1 && count <= start && plays.slice(start, end + 1).every(repeats)) {
      const [{ results, closer }] = plays.splice(start, count).slice(-1);
      Object.assign(plays[start - 1], { results: plays[start - 1].results ?? results, closer });
    }
    end = start;
  }
}

/** A tally that goes up by one says how the last game went, if nothing else does. */
function countGame(
  tally: Fact,
  last: Play | undefined,
  counts: Record<string, number>,
  ledger: Ledger,
): void {
  const { role = '', value } = tally;
  ledger.pay(value < counts[role] ? MISMATCH : 1);
  if (last && value === counts[role] + 1)
    last.results ??= [{ ...tally, role: role === 'wins' ? 'win' : 'lose' }];
  counts[role] = value;
}

export function playsOf(facts: readonly Fact[], ledger: Ledger): Play[] {
  const plays: Play[] = [];
  const saysResults = facts.some(isResult);
  let early = 0;
  const counts = { wins: 0, losses: 0 };
  let [ahead, opening]: [Fact[]?, Fact?] = [];
  for (const event of gatherRolls(facts, ledger)) {
    const last = plays.at(-1);
    const isBetweenGames = !last || last.results || last.closer;
    if (isRoll(event)) {
      if (opening?.value && opening.value !== event.sum) ledger.pay(MISMATCH);
      if (ahead && event.first.print - ahead[0].print > 2) ledger.pay(MISMATCH);
      plays.push({ roll: event, results: ahead });
      ahead = opening = undefined;
    } else if (event.role === 'keyRoll' && isBetweenGames)
      plays.push({ roll: rollOfSum(event, ledger), keys: [event] });
    else if (event.role === 'wins' || event.role === 'losses')
      countGame(event, saysResults ? undefined : last, counts, ledger);
    else if (event.role === 'winAhead' || event.role === 'loseAhead') (ahead ??= []).push(event);
    else if (event.role === 'key' || event.role === 'keyRoll') {
      if (last) (last.keys ??= []).push(event);
      else ledger.pay(opening ? MISMATCH : 1);
      if (!last) opening = event;
    } else if (event.role === 'newGame') {
      if (last) last.closer ??= event;
    } else if (!last) early++;
    else {
      // A result follows its roll closely.
      const distance = event.print - (last.roll.total ?? last.roll.first).print;
      if (!last.results && event.slot && last.roll.first.slot)
        ledger.payOnce(event.slot, Math.min(Math.max(distance - 3, 0), 6) / 2);
      (last.results ??= []).push(event);
    }
  }
  if (ahead) ledger.pay(MISMATCH);
  // A result before any roll is part of the rules, if the games have their own.
  if (plays.every(({ results }) => !results)) ledger.pay(3 * early);
  dropRecaps(plays);
  if (plays.length === 0) ledger.pay(facts.some(isResult) ? 5 : 1);
  plays.forEach(({ roll: { faces, first, sum, total }, results }, i) => {
    const before = plays[i - 1];
    // A program seldom shows only some rolls as dice.
    if (faces.length !== plays[0].roll.faces.length) ledger.payOnce('mixed', 3);
    // Nor does it give the sum of every roll but the first.
    if (i === 1 && total && faces.length > 0 && !before.roll.total && !before.keys) ledger.strange();
    if (faces.length > 0 || !first.slot || results?.[0].line !== first.line || !before || before.results)
      return;
    // The number in "You rolled 6, you lose" may be mere wording, or the first roll again.
    const opens = i === 1 || plays[i - 2].results !== undefined;
    const isEcho = opens && sum === before.roll.sum && !before.keys && first.slot !== before.roll.first.slot;
    if (isEcho || (!opens && before.roll.faces.length > 0)) ledger.strange(isEcho ? 1 : 2);
  });
  return plays;
}
