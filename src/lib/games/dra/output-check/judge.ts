import type { Details, Judgement } from '../../../output-check/checker.ts';
import { Ledger, MISMATCH, UNEXPLAINED } from '../../../output-check/reading/ledger.ts';
import { readRoll } from '../../../output-check/reading/rolls.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact, Statement } from '../../../output-check/text/statements.ts';
import { has, isNumber } from '../../../output-check/text/tokens.ts';
import { outcomeOf, type Outcome } from '../table.ts';
import { isResult, isWin, playsOf, type Play } from './plays.ts';
import * as mistakes from './mistakes.ts';
import { notesFor, summaryOf } from './summary.ts';

export interface Game {
  readonly plays: Play[];
  key?: number;
  result?: Fact;
  /** It has left the rules, so the machine has no more to say of it. */
  isBroken?: boolean;
}

/** A result in the place that the rules give it is unlikely to be there by chance. */
const WELL_PLACED = -1.5;

/** Follows one reading's rolls on the machine's table. */
class Referee {
  readonly ledger = new Ledger();
  readonly games: Game[] = [];
  readonly covered = new Set<string>();
  unfinished?: { finding: Finding; game: Game };
  /** How each kind of roll was answered. One program always answers it in the same way. */
  readonly #habits = new Map<string, string>();
  readonly #hasResults: boolean;
  readonly #openings = new Map<Statement, string>();

  /** With `playsOn`, a roll after a result is the same game's, from a loop that did not stop. */
  constructor(plays: readonly Play[], playsOn: boolean) {
    this.#hasResults = plays.some(({ results }) => results);
    let game: Game | undefined;
    plays.forEach((play, index) => {
      if (!game) {
        this.games.push((game = { plays: [] }));
        this.#weighOpening(play);
      }
      game.plays.push(play);
      const next = play.closer ? undefined : plays.at(index + 1);
      this.#judge(game, play, next, playsOn && next !== undefined);
      if (!next || (play.results && !playsOn)) game = undefined;
    });
  }

  #judge(game: Game, play: Play, next: Play | undefined, playsOn: boolean): void {
    const { sum } = play.roll;
    const isFirst = game.plays.length === 1;
    const outcome: Outcome | undefined = isFirst || game.key ? outcomeOf(game.key, sum) : undefined;
    if (isFirst) game.key = outcome?.key;
    const result = this.#resultOf(play);
    game.result = result ?? game.result;
    this.#checkKeys(game, play, next);
    const trueSum = readRoll(play.roll).sum;
    if (!outcome || game.isBroken || trueSum !== sum) {
      // The rules are left, but a 7 or the first sum most likely still ends the game.
      const isDue = [7, game.plays[0].roll.sum, game.plays.at(-2)?.roll.sum].some(
        (due) => due === sum || due === trueSum,
      );
      game.isBroken = true;
      if (game.plays.at(-2)?.results) this.ledger.payOnce('plays on', 3);
      return this.ledger.pay(isDue ? (result ? WELL_PLACED : 0.5) : result ? 2 : 0.2);
    }
    const said = result ? (isWin(result) ? 'win' : 'lose') : 'nothing';
    if (result || next)
      this.#keepHabit(
        outcome.edge === 'other'
          ? this.#kindOfOther(game, sum)
          : `${outcome.edge} ${isFirst && outcome.result ? sum : ''}`,
        said,
      );
    if (result && outcome.result) this.ledger.pay(WELL_PLACED);
    const fault = result
      ? this.#faultOfResult(game, play, outcome, result)
      : next && this.#faultOfGoingOn(game, play, outcome, next);
    if (fault) this.ledger.blame(fault, fault.mistake !== undefined || outcome.result !== undefined);
    else if (!result && !next) this.#stop(game, play, outcome);
    else if (result && playsOn && next)
      this.ledger.blame(mistakes.rolledAfterEnd(next.roll.first, sum, said === 'win'));
    else if (!result || outcome.result) {
      this.covered.add(outcome.edge);
      if (!result) this.covered.add('rollAgain');
    }
    game.isBroken ||= fault !== undefined;
  }

  /** A program shows first rolls in one way, or at most one for each way that they go. */
  #weighOpening({ roll: { first, sum } }: Play): void {
    const [statement, edge] = [first.slot?.statement, outcomeOf(undefined, sum)?.edge];
    if (
      !statement ||
      first.role === 'keyRoll' ||
      isNumber(statement.tokens[(first.slot?.at ?? 0) + 1]) ||
      this.#openings.has(statement)
    )
      return;
    if (this.#openings.size > 0) this.ledger.pay([...this.#openings.values()].includes(edge) ? 5 : 3);
    this.#openings.set(statement, edge);
  }

  #kindOfOther({ plays }: Game, sum: number): string {
    return sum === plays.at(-2)?.roll.sum ? 'repeat' : `later ${outcomeOf(undefined, sum).result ? sum : ''}`;
  }

  #keepHabit(situation: string, said: string): void {
    if ((this.#habits.get(situation) ?? said) !== said) this.ledger.strange();
    else this.#habits.set(situation, said);
  }

  /** A contrary result straight after the first is a fault. Further on, it sums up an evening. */
  #resultOf({ results = [] }: Play): Fact | undefined {
    const [first] = results;
    for (const other of results) {
      if (isWin(other) === isWin(first)) continue;
      const statement = other.slot?.statement;
      if (
        !statement ||
        (statement.previous?.tokens.length === first.slot?.statement.piece.tokens.length &&
          statement.slots.length === 1)
      )
        this.ledger.blame(mistakes.bothResults(other, isWin(first)));
      else this.ledger.pay(7);
    }
    return first;
  }

  #checkKeys(game: Game, play: Play, next: Play | undefined): void {
    const key = game.plays[0].roll.sum;
    for (const fact of play.keys ?? []) {
      const { value } = fact;
      if (value === key) continue;
      if (value === 0 || (play.results && value === next?.roll.sum)) this.ledger.pay(1);
      else if (value === 7) this.ledger.pay(MISMATCH);
      else if (game.plays.slice(-2).some(({ roll }) => roll.sum === value)) {
        this.ledger.blame(mistakes.keyOverwritten(fact, key, value));
        game.isBroken = true;
      } else {
        this.ledger.pay(UNEXPLAINED + 1);
        this.ledger.blame(mistakes.wrongKey(fact, key, value));
      }
    }
  }

  #faultOfResult(
    game: Game,
    { roll, keys }: Play,
    { result: due }: Outcome,
    result: Fact,
  ): Finding | undefined {
    if (due === (isWin(result) ? 'win' : 'lose')) return undefined;
    const sums = game.plays.map((play) => play.roll.sum);
    const at = { line: Math.max(result.line, readRoll(roll).line) };
    if (due && sums.length === 1) this.ledger.payOnce('opposite', 1.5);
    if (due) return mistakes.oppositeResult(at, sums, due === 'win');
    if (sums.length === 1 && keys) {
      this.ledger.strange();
      this.unfinished = { finding: mistakes.noLaterRolls(at), game };
      return undefined;
    }
    // Words about the key or a 7 may be reporting a roll that was not printed.
    const tokens = result.slot?.statement.piece.tokens ?? [];
    if ((has(tokens, 'key', 'point') || tokens.some(({ value }) => value === 7)) && !has(tokens, 'not'))
      this.ledger.strange();
    const finding = mistakes.earlyResult(at, sums, isWin(result));
    // These two mistakes end the game just where it ends.
    this.ledger.pay(finding.mistake && finding.mistake !== 'no-loop' ? WELL_PLACED : 0.5);
    return finding;
  }

  #faultOfGoingOn(
    game: Game,
    { roll, keys }: Play,
    { result: due }: Outcome,
    next: Play,
  ): Finding | undefined {
    if (!due) return undefined;
    const { first } = next.roll;
    // One roll, shown again in other words, looks just like another.
    if (next.roll.sum === roll.sum && first.slot !== roll.first.slot) this.ledger.strange();
    // A result in words that we lack may have ended the game.
    if (!this.#hasResults) this.ledger.strange();
    const named =
      keys?.[0] ?? (has(roll.first.slot?.statement.piece.tokens ?? [], 'key') ? roll.first : undefined);
    if (game.plays.length === 1)
      return mistakes.playedOnAfterFirstRoll(named ?? first, roll.sum, due === 'win', named !== undefined);
    // The first roll, shown twice, looks just like an ignored key.
    if (game.plays.length === 2 && due === 'lose') this.ledger.strange();
    return mistakes.rolledAfterEnd(first, roll.sum, due === 'win');
  }

  #stop(game: Game, { roll, closer }: Play, { result: due }: Outcome): void {
    if (due) this.ledger.payOnce('silent', 2);
    if (!due && closer && !has(closer.slot?.statement.tokens ?? [], 'shell')) this.ledger.strange(2);
    this.ledger.pay(due ? 0 : this.games.length > 1 && game.plays.length === 1 ? 3 : 1.5);
    const finding = due ? mistakes.noVerdict(roll.sum, due === 'win') : mistakes.cutShort(game.key ?? 0);
    this.unfinished ??= { finding, game };
  }
}

export function judge(facts: readonly Fact[], ledger: Ledger): Judgement {
  const plays = playsOf(facts, ledger);
  let referee = new Referee(plays, false);
  if (referee.ledger.fault && referee.games.length > 1 && referee.games.length < plays.length) {
    const other = new Referee(plays, true);
    if (other.ledger.fault && other.ledger.cost < referee.ledger.cost) referee = other;
  }
  ledger.add(referee.ledger);
  const { games, unfinished, covered } = referee;
  const rolls = games.map((game) => game.plays.map(({ roll }) => readRoll(roll)));
  const finding =
    ledger.fault ?? unfinished?.finding ?? mistakes.nothingWrong(games.length, facts.some(isResult));
  return {
    finding,
    games: rolls,
    details(statements): Details {
      const { line = Infinity } = finding;
      const last = Math.max(
        0,
        games.findLastIndex(({ plays }) => plays[0].roll.first.line <= line),
      );
      const focus = unfinished && !ledger.fault ? games.indexOf(unfinished.game) : last;
      return {
        summary: summaryOf(games, focus),
        covered: [...covered],
        replay: rolls[focus] && { rolls: rolls[focus].filter((roll, i) => i === 0 || roll.line <= line) },
        notes: notesFor(statements, rolls),
      };
    },
  };
}
