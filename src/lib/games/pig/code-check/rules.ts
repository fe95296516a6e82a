// The games that test each rule. A digit is a roll of that face, `h` is a hold and `x` is an invalid choice.
import { remembering } from '../../../base/collections.ts';
import type { Rule } from '../../../code-check/testing/rules.ts';
import type { MistakeId } from '../../../output-check/mistakes.ts';
import { pigMachine, type PigEdge } from '../machine.ts';

export interface PigRule extends Rule<PigEdge> {
  /** Shortest first. */
  readonly games: readonly string[];
  readonly hint: string;
  /** Named if the game ends or goes on when it should not. */
  readonly mistake?: MistakeId;
  /** A total that unscripted runs must reach to have tested it. */
  readonly banked?: number;
}

export const DIE: Rule = {
  id: 'die-faces',
  title: 'The die shows 1 to 6',
  holds: 'Each face comes up about as often, and nothing else does.',
};

const IN_ORDER: readonly PigRule[] = [
  {
    id: 'hold-banks',
    title: 'Rolls add up, and a hold banks them',
    edges: ['addFace', 'hold', 'afterHold'],
    games: ['2h', '23h4h', '66h2h2h'],
    hint: 'Follow the turn’s points and the total. When is each one added to, and when is it set back to 0?',
  },
  {
    id: 'unheld-goes-on',
    title: 'Points that are not held do not end the game',
    edges: ['addFace'],
    games: ['6662', '66h66'],
    hint: 'Only banked points count. Which variable does the test that ends the game look at?',
  },
  {
    id: 'over-goal-ends',
    title: 'More than 20 banked ends the game',
    edges: ['finish'],
    games: ['6665h', '66h65h'],
    hint: 'After each hold, the total of all the turns must be compared with the goal.',
  },
  {
    id: 'goal-ends',
    title: 'Exactly 20 banked ends the game',
    edges: ['finish'],
    games: ['6662h'],
    mistake: 'goal-off-by-one',
    banked: 20,
    hint: 'Check the test that ends the game: > against >=.',
  },
  {
    id: 'under-goal-goes-on',
    title: '19 banked does not end the game',
    edges: ['afterHold'],
    games: ['6652h'],
    banked: 19,
    hint: 'Check the number in the test that ends the game.',
  },
  {
    id: 'one-wipes',
    title: 'A 1 wipes the turn’s points and ends the turn',
    edges: ['rollOne', 'afterBust'],
    games: ['212h', '66613h', '6661h', '16652h'],
    mistake: 'one-keeps-turn-score',
    hint: 'Rolling a 1 must set the turn’s points back to 0, add nothing, and end the turn.',
  },
  {
    id: 'one-spares-bank',
    title: 'A 1 leaves banked points alone',
    edges: ['rollOne', 'afterBust'],
    games: ['66h164h'],
    hint: 'Which of the two scores does a 1 set back to 0?',
  },
  {
    id: 'hold-on-zero',
    title: 'Holding on 0 is allowed',
    edges: ['hold', 'afterHold'],
    games: ['h2h', '66hh', 'h6665h'],
    hint: 'A hold with no points banks nothing, and the next turn begins.',
  },
  {
    id: 'invalid-choice',
    title: 'An invalid choice changes nothing',
    edges: [],
    games: ['x', '66x65h', '6x1663h'],
    hint: 'Any letter but r or h should only ask again. What does your last else do?',
  },
];

/** A later failure is most likely the first one again. */
export const RULES: readonly PigRule[] = IN_ORDER.map((rule, index) => ({
  ...rule,
  needs: [DIE, ...IN_ORDER.slice(0, index)].map(({ id }) => id),
}));

export const isRoll = (move: string): boolean => /\d/.test(move);

/** Where the machine stands after these moves. */
export const outcomeOf = remembering((moves): { over: boolean; banked: number } => {
  const machine = pigMachine.start();
  for (const move of moves.replaceAll('x', '')) {
    machine.send(isRoll(move) ? { type: 'ROLL', face: Number(move) } : { type: 'HOLD' });
    machine.send({ type: 'NEXT' });
  }
  const { state, context } = machine.current();
  return { over: state === 'finished', banked: context.score };
});

export function describe(moves: string): string {
  const words = [...moves].map((move) => (isRoll(move) ? `roll ${move}` : move === 'h' ? 'hold' : 'type x'));
  return `The moves are: ${words.join(', ')}.`;
}
