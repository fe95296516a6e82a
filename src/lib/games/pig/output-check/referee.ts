import { isFace } from '../../../dice/source.ts';
import { MISMATCH, UNEXPLAINED, WELL_PLACED, type Ledger } from '../../../output-check/reading/ledger.ts';
import { weighFace } from '../../../output-check/reading/rolls.ts';
import type { Fact } from '../../../output-check/text/statements.ts';
import type { PigContext, PigEdge, PigEvent, PigMove } from '../machine.ts';
import { moveAfter, START } from '../table.ts';
import * as mistakes from './mistakes.ts';

/** Follows one game of Pig on the machine's table. After a fault it goes on as the program did. */
export class Referee {
  move: PigMove = START;
  /** Each turn's dice, and the total after it if it was held. */
  readonly turns: { dice: Fact[]; held?: number }[] = [{ dice: [] }];
  isOver = false;
  hidesHolds = false;
  /** The points that 1s have wiped out since each score last proved right, and most lately. */
  readonly #wiped = { points: 0, total: 0 };
  #justWiped = 0;
  /** Wiped points that were printed after their 1. Only the next total tells whether they were kept. */
  #shownAsLost?: Fact;
  #hasHeadings = false;
  #beforeRoll = START;

  constructor(
    private readonly ledger: Ledger,
    private readonly covered: Set<PigEdge>,
    private readonly showsHolds: boolean,
  ) {}

  turn(fact: Fact): void {
    const { value } = fact;
    const isFirst = !this.#hasHeadings && this.turns.length === 1;
    this.#hasHeadings = true;
    if (isFirst && value > 1) this.ledger.pay(1);
    if (isFirst) this.#adopt({ turn: value });
    if (value === this.move.context.turn) return;
    this.hold();
    this.#nextTurn(fact);
    if (value === this.move.context.turn) return;
    this.ledger.pay(UNEXPLAINED);
    this.ledger.blame(mistakes.wrongTurn(fact, this.move.context.turn));
    this.#adopt({ turn: value });
  }

  die(fact: Fact): void {
    weighFace(fact, this.ledger);
    if (this.move.state === 'bust' && this.#hasHeadings) this.ledger.blame(mistakes.rolledAfterOne(fact));
    if (this.move.state !== 'choosing') this.#nextTurn(fact);
    this.turns[this.turns.length - 1].dice.push(fact);
    const { turnScore } = (this.#beforeRoll = this.move).context;
    if (isFace(fact.value)) this.#send({ type: 'ROLL', face: fact.value });
    else this.#adopt({ turnScore: turnScore + fact.value });
    if (this.move.state !== 'bust') return;
    this.#justWiped = turnScore;
    this.#wiped.points += turnScore;
    this.#wiped.total += turnScore;
  }

  /** Some programs show a 1 only as the end of the turn. */
  bust(fact: Fact): void {
    const last = this.turns[this.turns.length - 1].dice.at(-1);
    if (this.move.state === 'bust' && last?.slot !== fact.slot) return;
    if (last?.slot !== fact.slot) this.ledger.payOnce('unshown 1', 2);
    this.die({ ...fact, value: 1 });
  }

  dieAgain({ value }: Fact): void {
    if (value !== this.turns.at(-1)?.dice.at(-1)?.value) this.ledger.pay(MISMATCH);
  }

  hold(): void {
    if (this.move.state !== 'choosing') return;
    this.#send({ type: 'HOLD' });
    this.turns[this.turns.length - 1].held = this.move.context.score;
  }

  points(fact: Fact): void {
    const { state, context } = this.move;
    if (fact.value === context.turnScore) {
      if (fact.value > 0) this.#wiped.points = 0;
      return;
    }
    if (this.isOver) return this.ledger.pay(MISMATCH);
    const { dice } = this.turns[this.turns.length - 1];
    const die = dice.at(-1);
    // With no headings and no word of holds, a count that starts again is the only sign of one.
    if (
      !this.#hasHeadings &&
      !this.showsHolds &&
      dice.length > 1 &&
      die?.value === fact.value &&
      state === 'choosing'
    ) {
      dice.pop();
      this.move = this.#beforeRoll;
      this.hold();
      return this.die(die);
    }
    // The next turn's count may be shown before its first roll, and the points that a 1 has just cost.
    if (state === 'held' && fact.value === 0) return this.ledger.pay(0.5);
    if (state === 'bust' && fact.value === this.#justWiped) {
      this.#shownAsLost = fact;
      return this.ledger.pay(1);
    }
    this.#wrong(fact, 'points', context.turnScore);
    if (state !== 'bust')
      this.#adopt({
        turnScore: fact.value,
        score: context.score + (state === 'held' ? fact.value - context.turnScore : 0),
      });
  }

  total(fact: Fact): void {
    // With no word of the hold, a total that has moved is the only sign of it.
    if (fact.value !== this.move.context.score) this.hold();
    const lost = this.#shownAsLost;
    this.#shownAsLost = undefined;
    if (fact.value === this.move.context.score) {
      if (this.move.state === 'held') this.#wiped.total = this.#wiped.points = 0;
      return;
    }
    if (lost && fact.value === this.move.context.score + lost.value) this.#wrong(lost, 'points', 0);
    else this.#wrong(fact, 'total', this.move.context.score);
    this.#adopt({ score: fact.value });
  }

  totalIfHeld(fact: Fact): void {
    const { state, context } = this.move;
    const { score } = state === 'choosing' ? moveAfter(this.move, { type: 'HOLD' }).context : context;
    if (fact.value === score) return;
    if (state === 'bust' && this.#mayHaveHeld(fact.value - score)) this.hidesHolds = true;
    else this.#wrong(fact, 'total', score);
    this.#adopt({ score: context.score + fact.value - score });
  }

  finish(fact: Fact): void {
    if (this.isOver || (this.turns[0].dice.length === 0 && this.turns.length === 1)) return;
    this.isOver = true;
    const { state, context } = this.move;
    if (state === 'choosing' && !this.#endsOnHold())
      return this.ledger.blame(mistakes.endedEarly(fact, context.score, context.turnScore > 0));
    this.hold();
    this.#send({ type: 'NEXT' });
    if (this.move.state === 'finished') this.ledger.pay(WELL_PLACED);
    else this.ledger.blame(mistakes.endedEarly(fact, context.score, false));
    this.#adopt({ turn: context.turn });
  }

  turnsTaken(fact: Fact): void {
    this.finish(fact);
    if (fact.value === this.turns.length) return;
    this.ledger.pay(Math.abs(fact.value - this.turns.length) > 1 ? UNEXPLAINED : 0);
    this.ledger.blame(mistakes.wrongCount(fact, this.turns.length));
  }

  /** Whether a hold that left no trace, earlier in this run of rolls, would have saved these points. */
  #mayHaveHeld(saved: number): boolean {
    if (this.showsHolds || this.#hasHeadings || this.turns.some(({ held }) => held !== undefined))
      return false;
    let points = 0;
    return this.turns[this.turns.length - 1].dice
      .slice(0, -1)
      .some(({ value }) => (points += value) === saved);
  }

  /** Piped input hides the last hold, unless the program is one that shows every hold. */
  #endsOnHold(): boolean {
    const held = moveAfter(this.move, { type: 'HOLD' });
    return !this.showsHolds && moveAfter(held, { type: 'NEXT' }).state === 'finished';
  }

  #send(event: PigEvent): void {
    const move = (this.move = moveAfter(this.move, event));
    if (!this.ledger.fault) this.covered.add(move.edge);
  }

  #adopt(printed: Partial<PigContext>): void {
    this.move = { ...this.move, context: { ...this.move.context, ...printed } };
  }

  #nextTurn(at: Fact): void {
    const { score, turn } = this.move.context;
    if (this.move.state !== 'finished' && moveAfter(this.move, { type: 'NEXT' }).state !== 'finished')
      this.#send({ type: 'NEXT' });
    else {
      this.ledger.blame(mistakes.playedOn(at, score), true);
      this.move = { ...START, context: { ...START.context, score, turn: turn + 1 } };
    }
    this.turns.push({ dice: [] });
  }

  #wrong(fact: Fact, score: 'points' | 'total', expected: number): void {
    const [extra, wiped] = [fact.value - expected, this.#wiped[score]];
    const what = score === 'points' ? 'The turn’s score' : 'The total';
    // The 1s themselves may have been added too.
    const keptWiped =
      wiped > 0 && extra >= Math.min(this.#justWiped || 2, wiped) && extra <= wiped + this.turns.length;
    this.ledger.pay(keptWiped ? 1 : UNEXPLAINED);
    this.ledger.blame(mistakes.wrongScore(fact, what, expected, keptWiped));
  }
}
