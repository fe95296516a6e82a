// Lays a reading out as rolls, each with the keys and results that refer to it.
import { MISMATCH, type Ledger } from '../../../output-check/reading/ledger.ts';
import { gatherRolls, isRoll, rollOfSum, type Roll } from '../../../output-check/reading/rolls.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { canBeKey, outcomeOf } from '../table.ts';

export interface Play {
  readonly roll: Roll;
  keys?: Fact[];
  results?: Fact[];
  /** What shows that no more of its game follows. */
  closer?: Fact;
}

const WINS = ['win', 'winAhead', 'winOnKey'];
const RESULTS = new Set([...WINS, 'lose', 'loseAhead', 'loseOnKey']);

export const isResult = ({ role = '' }: Fact): boolean => RESULTS.has(role);
export const isWin = ({ role = '' }: Fact): boolean => WINS.includes(role);
export const endsGame = (play?: Play): boolean => !play || (play.results ?? play.closer) !== undefined;

/** "4 and 3 is 7. You win", after those very dice have ended the game. */
function repeatsDecider({ roll, results }: Play, plays: readonly Play[]): boolean {
  const last = plays.at(-1);
  if (!last || results?.[0].line !== roll.first.line || roll.faces.length === 0) return false;
  if (endsGame(last) || !roll.faces.every(({ value }, i) => value === last.roll.faces[i]?.value))
    return false;
  const opening = plays[plays.findLastIndex(endsGame) + 1];
  const key = opening.roll.sum;
  return opening !== last && canBeKey(key) && outcomeOf(key, roll.sum)?.result !== undefined;
}

/** "Rolls: 6 5 7", after those three rolls */
function withoutRecaps(all: readonly Play[]): Play[] {
  const plays: Play[] = [];
  for (let start = 0, end = 0; start < all.length; start = end) {
    while (all[end]?.roll.first.print === all[start].roll.first.print) end++;
    const [list, last] = [all.slice(start, end), plays.at(-1)];
    const isRecap =
      list.length > 1
        ? list.every(({ roll }, i) => roll.sum === plays[plays.length - list.length + i]?.roll.sum)
        : repeatsDecider(list[0], plays);
    if (last && isRecap)
      [last.results, last.closer] = [last.results ?? all[end - 1].results, all[end - 1].closer];
    else for (const play of list) plays.push(play);
  }
  return plays;
}

/** An empty array that is pushed to reserves room for many, and a long text has very many of these. */
function withAdded(facts: Fact[] | undefined, fact: Fact): Fact[] {
  facts?.push(fact);
  return facts ?? [fact];
}

class Layout {
  readonly plays: Play[] = [];
  /** Results that await their roll, and a key that was printed before any. */
  ahead?: Fact[];
  earlyKey?: Fact;
  earlyResults = 0;
  #firstSum?: number;
  readonly #tallies = new Map<string, number>();

  constructor(
    private readonly ledger: Ledger,
    private readonly saysResults: boolean,
  ) {}

  take(event: Roll | Fact): void {
    const last = this.plays.at(-1);
    if (isRoll(event)) this.#add({ roll: event });
    else if (this.#mayBeFirstRoll(event) && endsGame(last))
      this.#add({ roll: rollOfSum(event, this.ledger), keys: [event] });
    else if (event.role === 'key' || event.role === 'keyRoll') this.#addKey(event, last);
    else if (event.role === 'winAhead' || event.role === 'loseAhead') (this.ahead ??= []).push(event);
    else if (event.role === 'wins' || event.role === 'losses') this.#addTally(event, last);
    else if (!last) this.earlyResults += Number(isResult(event));
    else if (event.role === 'newGame') last.closer ??= event;
    else if (event.role === 'win' || event.role === 'lose') this.#addResult(event, last);
    else if (endsGame(last)) this.ledger.pay(MISMATCH);
    else
      this.#add({ roll: rollOfSum({ ...event, value: this.#firstSum ?? 0 }, this.ledger), results: [event] });
  }

  /** A student who calls a number the key need not know that it is also the only word of the first roll. */
  #mayBeFirstRoll({ role, slot, value }: Fact): boolean {
    return role === 'keyRoll' || (role === 'key' && !slot && value > 0 && value !== this.#firstSum);
  }

  #add(play: Play): void {
    const { sum, first } = play.roll;
    if (endsGame(this.plays.at(-1))) this.#firstSum = sum;
    if (this.earlyKey?.value && this.earlyKey.value !== sum) this.ledger.pay(MISMATCH);
    if (this.ahead && first.print - this.ahead[0].print > 2) this.ledger.pay(MISMATCH);
    this.plays.push({
      roll: play.roll,
      keys: play.keys,
      results: play.results ?? this.ahead,
      closer: undefined,
    });
    this.ahead = this.earlyKey = undefined;
  }

  #addKey(key: Fact, last?: Play): void {
    if (last) return void (last.keys = withAdded(last.keys, key));
    this.ledger.pay(this.earlyKey ? MISMATCH : 1);
    this.earlyKey = key;
  }

  #addResult(result: Fact, last: Play): void {
    // A result follows its roll closely.
    const distance = result.print - (last.roll.total ?? last.roll.first).print;
    if (!last.results && result.slot && last.roll.first.slot)
      this.ledger.payOnce(result.slot, Math.min(Math.max(distance - 3, 0), 6) / 2);
    last.results = withAdded(last.results, result);
  }

  /** A tally that goes up by one says how the last game went, if nothing else does. */
  #addTally(tally: Fact, last?: Play): void {
    const { role = '', value } = tally;
    const before = this.#tallies.get(role) ?? 0;
    this.#tallies.set(role, value);
    this.ledger.pay(value < before ? MISMATCH : 1);
    if (last && !this.saysResults && value === before + 1)
      last.results ??= [{ ...tally, role: role === 'wins' ? 'win' : 'lose' }];
  }
}

export function playsOf(facts: readonly Fact[], ledger: Ledger): Play[] {
  const saysResults = facts.some(isResult);
  const layout = new Layout(ledger, saysResults);
  for (const event of gatherRolls(facts, ledger)) layout.take(event);
  const plays = withoutRecaps(layout.plays);
  if (layout.ahead ?? layout.earlyKey) ledger.pay(MISMATCH);
  if (plays.length === 0) ledger.pay(saysResults ? 5 : 1);
  // A result before any roll may be part of the rules, above all if the games have their own.
  else ledger.pay((plays.some(({ results }) => results) ? 2 : 3) * layout.earlyResults);
  return plays;
}
