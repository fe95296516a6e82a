import { Ledger, MISMATCH, UNEXPLAINED, WELL_PLACED } from '../../../output-check/reading/ledger.ts';
import { trueSumOf } from '../../../output-check/reading/rolls.ts';
import type { Finding } from '../../../output-check/report.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import { has, type Token } from '../../../output-check/text/tokens.ts';
import { canBeKey, outcomeOf, type Outcome } from '../table.ts';
import * as mistakes from './mistakes.ts';
import { endsGame, isWin, type Play } from './plays.ts';

export interface Game {
  readonly plays: Play[];
  key?: number;
  result?: Fact;
  /** It has left the rules, so the machine has no more to say of it. */
  isBroken: boolean;
}

const wordsAround = (fact?: Fact): readonly Token[] => fact?.slot?.statement.piece.tokens ?? [];

/** Follows one reading's rolls on the machine's table. */
export class Referee {
  readonly ledger = new Ledger();
  readonly games: Game[] = [];
  readonly covered = new Set<string>();
  unfinished?: { finding: Finding; game: Game };
  /** How each kind of roll was answered. One program always answers it in the same way. */
  readonly #habits = new Map<string, boolean | undefined>();
  readonly #hasResults: boolean;
  #lacksLoop?: boolean;

  /** With `playsOn`, a roll after a result is the same game's, from a loop that did not stop. */
  constructor(
    private readonly plays: readonly Play[],
    playsOn: boolean,
  ) {
    this.#hasResults = plays.some(({ results }) => results);
    let game: Game | undefined;
    plays.forEach((play, index) => {
      if (!game)
        this.games.push((game = { plays: [play], key: undefined, result: undefined, isBroken: false }));
      else game.plays.push(play);
      const goesOn = index + 1 < plays.length && (playsOn ? !play.closer : !endsGame(play));
      this.#judge(game, index, goesOn);
      if (!goesOn) game = undefined;
    });
  }

  #judge(game: Game, index: number, goesOn: boolean): void {
    const play = this.plays[index];
    const { sum } = play.roll;
    const outcome: Outcome | undefined =
      game.plays.length === 1 || game.key ? outcomeOf(game.key, sum) : undefined;
    game.key ??= outcome?.key;
    const result = this.#resultOf(play);
    game.result = result ?? game.result;
    this.#checkKeys(game, play, this.plays.at(index + 1));
    if (!outcome || game.isBroken || trueSumOf(play.roll) !== sum) return this.#followBroken(game, play);
    if (!result && !goesOn) return this.#stop(game, play, outcome);

    const wrongResult = result && this.#faultOfResult(game, play, outcome, result);
    const fault =
      wrongResult ?? (goesOn && outcome.result ? this.#faultOfGoingOn(game, index, outcome) : undefined);
    const isUsual = fault?.mistake !== undefined || outcome.result !== undefined;
    if (!fault || isUsual) this.#keepHabit(game, outcome, result && isWin(result));
    if (result && outcome.result) this.ledger.pay(WELL_PLACED);
    if (fault) this.ledger.blame(fault, isUsual);
    else if (!result) this.covered.add(outcome.edge).add('rollAgain');
    else if (outcome.result) this.covered.add(outcome.edge);
    game.isBroken = fault !== undefined;
  }

  /** Outside the rules, a 7, the first sum or a repeat is still the likeliest end of a game. */
  #followBroken(game: Game, { roll, results }: Play): void {
    const [first, before] = [game.plays[0], game.plays.at(-2)];
    const isDue = [7, first.roll.sum, before?.roll.sum].some(
      (due) => due === roll.sum || due === trueSumOf(roll),
    );
    game.isBroken = true;
    if (before?.results) this.ledger.payOnce('plays on', 1.2);
    if (results) this.ledger.pay(isDue ? WELL_PLACED : 2);
    else this.ledger.pay(isDue ? 0.5 : 0.2);
  }

  #keepHabit({ plays }: Game, { edge }: Outcome, won: boolean | undefined): void {
    const { sum } = plays[plays.length - 1].roll;
    const isRepeat = edge === 'other' && sum === plays.at(-2)?.roll.sum;
    const situation = isRepeat ? 'repeat' : outcomeOf(undefined, sum).result ? edge + sum : edge;
    if (!this.#habits.has(situation)) this.#habits.set(situation, won);
    else if (this.#habits.get(situation) !== won) this.ledger.strange();
  }

  /** A contrary result straight after the first is a fault. Further on, it sums up an evening. */
  #resultOf({ results }: Play): Fact | undefined {
    const first = results?.[0];
    for (const other of results ?? []) {
      if (!first || isWin(other) === isWin(first)) continue;
      const isPlain = (other.slot?.statement.slots.length ?? 1) === 1;
      if (isPlain && other.print - first.print <= 1)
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
      // No key yet, or the next game's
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
    const at = { line: Math.max(result.line, (roll.total ?? roll.first).line) };
    if (due && sums.length === 1) this.ledger.payOnce('opposite', 1.5);
    if (due) return mistakes.oppositeResult(at, sums, due === 'win');
    // Words about the key, or any talk before the result, may stand for rolls that are not printed.
    if (sums.length === 1 && (keys ?? (result.slot && result.print - (roll.total ?? roll.first).print > 2))) {
      this.ledger.strange();
      this.unfinished = { finding: mistakes.noLaterRolls(at), game };
      return undefined;
    }
    const finding = mistakes.earlyResult(at, sums, isWin(result), this.#neverLoops());
    // These mistakes end the game just where it ends.
    this.ledger.pay(finding.mistake && finding.mistake !== 'no-loop' ? WELL_PLACED : 0.5);
    return finding;
  }

  /** Some game ends on a second roll that ends none by any rule. */
  #neverLoops(): boolean {
    return (this.#lacksLoop ??= this.plays.some(({ roll: { sum }, results }, i) => {
      const first = this.plays[i - 1];
      const isSecond = !endsGame(first) && endsGame(this.plays[i - 2]);
      return results && isSecond && canBeKey(sum) && canBeKey(first.roll.sum) && sum !== first.roll.sum;
    }));
  }

  #faultOfGoingOn(game: Game, index: number, { result: due }: Outcome): Finding {
    const [{ roll, keys, results }, { roll: next }] = [this.plays[index], this.plays[index + 1]];
    // One roll, shown again in other words, looks just like another.
    if (!results && next.sum === roll.sum && next.first.slot !== roll.first.slot) this.ledger.strange();
    // A result in words that we lack may have ended the game.
    if (!this.#hasResults) this.ledger.strange();
    if (results) return mistakes.rolledAfterEnd(next.first, roll.sum, due === 'win');
    if (game.plays.length === 1) {
      const named = keys?.[0] ?? (has(wordsAround(roll.first), 'key') ? roll.first : undefined);
      return mistakes.playedOnAfterFirstRoll(
        named ?? next.first,
        roll.sum,
        due === 'win',
        named !== undefined,
      );
    }
    // The first roll, shown twice, looks just like an ignored key.
    if (game.plays.length === 2 && due === 'lose') this.ledger.strange();
    if (due === 'lose' && this.#losesOnRepeat(index)) return mistakes.forgotKey(next.first, roll.sum);
    return mistakes.rolledAfterEnd(next.first, roll.sum, due === 'win');
  }

  /** With no key printed, a replaced key shows only in how the game ends. */
  #losesOnRepeat(from: number): boolean {
    let end = from;
    while (!endsGame(this.plays[end])) end++;
    const { roll, results } = this.plays.at(end) ?? {};
    return (
      results !== undefined &&
      !isWin(results[0]) &&
      roll?.sum === this.plays[end - 1].roll.sum &&
      roll.sum !== this.plays[from].roll.sum
    );
  }

  #stop(game: Game, { roll, closer }: Play, { result: due }: Outcome): void {
    if (due) this.ledger.payOnce('no result', 2);
    else this.ledger.pay(this.games.length > 1 && game.plays.length === 1 ? 3 : 1.5);
    if (!due && closer?.slot && !has(wordsAround(closer), 'shell')) this.ledger.strange(2);
    const finding = due ? mistakes.noVerdict(roll.sum, due === 'win') : mistakes.cutShort(game.key ?? 0);
    this.unfinished ??= { finding, game };
  }
}
