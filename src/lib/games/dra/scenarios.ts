import { StdException, StringLiteral } from '../../dice/exceptions.ts';
import { throwsSoon, type Scenario } from '../../engine/game.ts';
import catchByValue from './cpp/edits/catch-by-value.edit?listing';
import forgetDice from './cpp/edits/forget-dice.edit?listing';
import generalFirst from './cpp/edits/general-first.edit?listing';
import noTry from './cpp/edits/no-try.edit?listing';
import plusSeven from './cpp/edits/plus-seven.edit?listing';
import reseed from './cpp/edits/reseed.edit?listing';
import sevenSides from './cpp/edits/seven-sides.edit?listing';
import throwLiteral from './cpp/edits/throw-literal.edit?listing';
import { CORRECT_PARTS, type DraParts } from './parts.ts';

export interface DraScenario extends Scenario {
  readonly parts: Partial<DraParts>;
}

const BAD_FACE: DraScenario = {
  id: 'bad-face',
  label: 'Bad face: caught, rolled again',
  description: 'Die::roll uses rand() % 7 + 1.',
  edits: [sevenSides],
  parts: { formula: { modulus: 7, offset: 1 } },
  changesRand: true,
  exceptionEdges: ['firstCatch', 'firstRetry', 'laterCatch', 'laterRetry', 'giveUp'],
  shownBy: (chapter) => throwsSoon(chapter) && !chapter.edges.includes('giveUp'),
};

const NO_DICE: DraScenario = {
  id: 'no-dice',
  label: 'No dice: unwinds to main',
  description: 'play_game forgets add_die.',
  edits: [forgetDice],
  parts: { addsDice: false },
  changesRand: false,
  exceptionEdges: ['firstAbandon'],
  shownBy: throwsSoon,
};

export const SCENARIOS: readonly DraScenario[] = [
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
    shownBy: ({ edges }) => edges.includes('setKey'),
    missed: 'This seed ends on the first roll, so no roll is repeated.',
  },
];
