import { isFace } from '../../../dice/source.ts';
import { badFace, CUT_SHORT_HINT, violation } from '../../../output-check/findings.ts';
import type { Finding } from '../../../output-check/report.ts';
import { pigMachine, WINNING_SCORE, type PigEdge, type PigEvent } from '../machine.ts';
import type { Fact } from './facts.ts';

const ADDING_HINT =
  'Follow the turn’s points and the total in the debugger. When is each one added to, and when is it set back to 0?';

/** Follows one game of Pig on its machine. `take` returns a violation, if the fact is one. */
export class Referee {
  choices = '';
  announced = false;
  readonly #machine = pigMachine.start();
  /** The points that 1s have wiped out. */
  #wiped = 0;
  /** The program prints a heading for each turn. */
  #headed = false;

  constructor(private readonly covered: Set<PigEdge>) {}

  take(fact: Fact): Finding | undefined {
    switch (fact.kind) {
      case 'turn':
        return this.#startTurn(fact);
      case 'face':
        return this.#roll(fact);
      case 'banked':
      case 'points':
        return this.#points(fact);
      case 'total':
        return this.#total(fact);
      default:
        return this.#finish(fact);
    }
  }

  unfinished(): Finding | undefined {
    const message = `The rules are followed so far, but the output stops with ${this.#machine.current().context.score} banked and no end announced.`;
    return this.announced ? undefined : { verdict: 'incomplete', message, hint: CUT_SHORT_HINT };
  }

  #send(event: PigEvent): void {
    const { edge } = this.#machine.send(event);
    if (edge) this.covered.add(edge);
    if (edge && event.type !== 'NEXT') this.choices += event.type === 'ROLL' ? 'r' : 'h';
  }

  #nextTurn(at: Fact): Finding | undefined {
    const { score } = this.#machine.current().context;
    const { state, edge } = this.#machine.send({ type: 'NEXT' });
    if (edge && state !== 'finished') return void this.covered.add(edge);
    const message = `A new turn starts with ${score} banked. The game should have ended at ${WINNING_SCORE} or more.`;
    return violation(
      at,
      score === WINNING_SCORE ? 'goal-off-by-one' : undefined,
      message,
      'Check the test that ends the game: > against >=.',
    );
  }

  #startTurn(fact: Fact): Finding | undefined {
    const { state, context } = this.#machine.current();
    this.#headed = true;
    if (fact.value === context.turn || fact.value === 0) return undefined;
    if (state === 'choosing') this.#send({ type: 'HOLD' });
    const ended = this.#nextTurn(fact);
    if (ended || fact.value === context.turn + 1) return ended;
    return violation(
      fact,
      undefined,
      `This should be turn ${context.turn + 1}, not ${fact.value}.`,
      'Count each turn once.',
    );
  }

  #roll(fact: Fact): Finding | undefined {
    if (!isFace(fact.value))
      return badFace(fact, `The die shows ${fact.value}. Every face should be from 1 to 6.`);
    const { state } = this.#machine.current();
    if (state === 'bust' && this.#headed)
      return violation(
        fact,
        undefined,
        'The die is rolled again after a 1, which should have ended the turn.',
        'A 1 must end the turn as well as wipe its points.',
      );
    const ended = state === 'choosing' ? undefined : this.#nextTurn(fact);
    if (ended) return ended;
    const { turnScore } = this.#machine.current().context;
    this.#send({ type: 'ROLL', face: fact.value });
    if (this.#machine.current().state === 'bust') this.#wiped += turnScore;
    return undefined;
  }

  #wrong(fact: Fact, what: string, expected: number): Finding {
    const message = `${what} should be ${expected}, not ${fact.value}.`;
    const extra = fact.value - expected;
    // The 1 itself may have been added too.
    if (
      this.#wiped > 0 &&
      extra > 0 &&
      extra <= this.#wiped + this.choices.length &&
      (extra >= this.#wiped || extra >= 2)
    )
      return violation(
        fact,
        'one-keeps-turn-score',
        `${message} It includes points from before a 1 was rolled.`,
        'Rolling a 1 must set the turn’s points back to 0.',
      );
    return violation(fact, undefined, message, ADDING_HINT);
  }

  #points(fact: Fact): Finding | undefined {
    if (fact.kind === 'banked' && this.#machine.current().state === 'choosing') this.#send({ type: 'HOLD' });
    const { state, context } = this.#machine.current();
    const { turnScore, score } = context;
    // Between turns, "22 points" may be the total.
    const betweenTurns = state === 'choosing' ? turnScore === 0 : state !== 'bust';
    const isTotal = fact.kind === 'points' && betweenTurns && fact.value === score;
    return fact.value === turnScore || isTotal ? undefined : this.#wrong(fact, 'The turn’s score', turnScore);
  }

  #total(fact: Fact): Finding | undefined {
    const { state, context } = this.#machine.current();
    // With no word of the hold, a total that has moved is the only sign of it.
    if (state === 'choosing' && fact.value !== context.score) this.#send({ type: 'HOLD' });
    const { score } = this.#machine.current().context;
    return fact.value === score ? undefined : this.#wrong(fact, 'The total', score);
  }

  #finish(fact: Fact): Finding | undefined {
    const { turn } = this.#machine.current().context;
    if (!this.announced) {
      const { state, context } = this.#machine.current();
      if (state === 'choosing')
        return violation(
          fact,
          undefined,
          `The game ends with ${context.score} banked. Points count only once they are held.`,
          ADDING_HINT,
        );
      this.#send({ type: 'NEXT' });
      if (this.#machine.current().state !== 'finished')
        return violation(
          fact,
          undefined,
          `The game ends with ${context.score} banked, short of ${WINNING_SCORE}.`,
          'Check the test that ends the game.',
        );
      this.announced = true;
    }
    if (fact.kind === 'finished' || fact.value === turn) return undefined;
    return violation(
      fact,
      undefined,
      `The game took ${turn} turns, not ${fact.value}.`,
      'Check whether the count goes up once more after the last turn.',
    );
  }
}
