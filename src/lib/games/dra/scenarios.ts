import { GOOD_DIE, type DieParts } from '../../dice/dice.ts';
import { OutOfRange, StdException, StringLiteral, type ThrownClass } from '../../dice/exceptions.ts';
import { taking, throwsSoon, type Scenario } from '../../engine/game.ts';
import catchByValue from './cpp/edits/catch-by-value.edit?listing';
import forgetDice from './cpp/edits/forget-dice.edit?listing';
import generalFirst from './cpp/edits/general-first.edit?listing';
import noTry from './cpp/edits/no-try.edit?listing';
import plusSeven from './cpp/edits/plus-seven.edit?listing';
import reseed from './cpp/edits/reseed.edit?listing';
import rollCopies from './cpp/edits/roll-copies.edit?listing';
import sevenSides from './cpp/edits/seven-sides.edit?listing';
import throwLiteral from './cpp/edits/throw-literal.edit?listing';
import type { DraEdge } from './machine.ts';

/** A handler in `roll_dice` that prints, counts the failure and rolls again. */
export interface RetryHandler {
  /** Its lines are anchored `NAME-catch`, `NAME-print` and so on. */
  readonly name: string;
  readonly type: ThrownClass;
  readonly prefix: string;
}

/** The parts of the program that a scenario may change, to match its edit of the listing. */
export interface DraParts extends DieParts {
  readonly addsDice: boolean;
  readonly buildsDiceInLoop: boolean;
  readonly rollsCopies: boolean;
  readonly retryHandlers: readonly RetryHandler[];
  readonly mainCatches: 'by reference' | 'by value' | 'nothing';
}

export const CORRECT_PARTS: DraParts = {
  ...GOOD_DIE,
  addsDice: true,
  buildsDiceInLoop: false,
  rollsCopies: false,
  retryHandlers: [{ name: 'range', type: OutOfRange, prefix: 'Bad roll' }],
  mainCatches: 'by reference',
};

const BAD_FACE: Scenario<DraEdge, DraParts> = {
  id: 'bad-face',
  label: 'Bad face: caught, rolled again',
  description: 'Die::roll uses rand() % 7 + 1.',
  edits: [sevenSides],
  parts: { formula: { modulus: 7, offset: 1 } },
  changesRand: true,
  exceptionEdges: ['firstCatch', 'firstRetry', 'laterCatch', 'laterRetry', 'giveUp'],
  shownBy: (chapter) => throwsSoon(chapter) && !taking<DraEdge>('giveUp')(chapter),
};

const NO_DICE: Scenario<DraEdge, DraParts> = {
  id: 'no-dice',
  label: 'No dice: unwinds to main',
  description: 'play_game forgets add_die.',
  edits: [forgetDice],
  parts: { addsDice: false },
  changesRand: false,
  exceptionEdges: ['firstAbandon'],
  shownBy: throwsSoon,
};

export const SCENARIOS: readonly Scenario<DraEdge, DraParts>[] = [
  BAD_FACE,
  {
    ...BAD_FACE,
    id: 'rethrow',
    label: 'Rethrow: the third failure',
    description: 'Die::roll uses rand() % 6 + 7.',
    edits: [plusSeven],
    parts: { formula: { modulus: 6, offset: 7 } },
    exceptionEdges: ['firstCatch', 'firstRetry', 'giveUp'],
    shownBy: throwsSoon,
  },
  NO_DICE,
  {
    ...BAD_FACE,
    id: 'wrong-order',
    label: 'Handlers in the wrong order',
    description: 'rand() % 7 + 1, and the general handler comes first.',
    edits: [sevenSides, generalFirst],
    parts: {
      ...BAD_FACE.parts,
      retryHandlers: [
        { name: 'general', type: StdException, prefix: 'Problem' },
        ...CORRECT_PARTS.retryHandlers,
      ],
    },
    warning: {
      anchor: 'range-catch',
      flag: '-Wexceptions',
      text: "exception of type 'std::out_of_range' will be caught by earlier handler",
    },
  },
  {
    ...NO_DICE,
    id: 'by-value',
    label: 'Catch by value: slicing',
    description: 'No add_die, and main catches by value.',
    edits: [forgetDice, catchByValue],
    parts: { ...NO_DICE.parts, mainCatches: 'by value' },
    warning: {
      anchor: 'main-catch',
      flag: '-Wcatch-value=',
      text: "catching polymorphic type 'class std::exception' by value",
    },
  },
  {
    ...BAD_FACE,
    id: 'wrong-type',
    label: 'Wrong type: no handler matches',
    description: 'rand() % 7 + 1, and a string literal is thrown.',
    edits: [sevenSides, throwLiteral],
    parts: { ...BAD_FACE.parts, badFace: () => new StringLiteral('no such face') },
    exceptionEdges: ['firstAbandon', 'laterAbandon'],
  },
  {
    ...NO_DICE,
    id: 'uncaught',
    label: 'Uncaught: no try in main',
    description: 'No add_die, and no try in main.',
    edits: [forgetDice, noTry],
    parts: { ...NO_DICE.parts, mainCatches: 'nothing' },
  },
  {
    id: 'reseed',
    label: 'srand in Die(): rolls repeat',
    description: 'Die() calls srand, and the loop builds new dice.',
    edits: [reseed],
    parts: { reseedsWhenBuilt: true, buildsDiceInLoop: true },
    changesRand: true,
    exceptionEdges: [],
    shownBy: taking<DraEdge>('setKey'),
    missed: 'This seed ends on the first roll, so no roll is repeated.',
    always: 'the second roll always repeats the first',
  },
  {
    id: 'copies',
    label: 'No &: the loop rolls copies',
    description: 'The loop in roll_all has no &, so it takes each Die by value.',
    edits: [rollCopies],
    parts: { rollsCopies: true },
    changesRand: false,
    exceptionEdges: [],
    shownBy: ({ rolls }) => rolls.every(({ lost }) => lost?.some((face) => face !== 1)),
    missed: 'The copies happen to roll 1 and 1 too, so the mistake does not show.',
    always: 'the dice always show 1 and 1',
  },
];
