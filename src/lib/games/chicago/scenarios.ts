import { GOOD_DIE, type DieParts } from '../../dice/dice.ts';
import { throwsSoon, type Scenario } from '../../engine/game.ts';
import catchInMain from './cpp/edits/catch-in-main.edit?listing';
import roundOne from './cpp/edits/round-one.edit?listing';
import sevenSides from './cpp/edits/seven-sides.edit?listing';
import { FIRST_ROUND, type ChicagoEdge } from './machine.ts';

/** The parts of the program that a scenario may change, to match its edit of the listing. */
export interface ChicagoParts extends DieParts {
  readonly firstRound: number;
  readonly checksRound: boolean;
  readonly checksFace: boolean;
  readonly mainCatches: boolean;
}

export const CORRECT_PARTS: ChicagoParts = {
  ...GOOD_DIE,
  firstRound: FIRST_ROUND,
  checksRound: false,
  checksFace: false,
  mainCatches: false,
};

export const SCENARIOS: readonly Scenario<ChicagoEdge, ChicagoParts>[] = [
  {
    id: 'bad-round',
    label: 'Bad round: the loop starts at 1',
    description: 'The goal is checked, and the loop starts at 1.',
    edits: [catchInMain, roundOne],
    parts: { mainCatches: true, checksRound: true, firstRound: 1 },
    changesRand: false,
    exceptionEdges: ['oneAbandons'],
    shownBy: throwsSoon,
  },
  {
    id: 'bad-face',
    label: 'Bad face: unwinds to main',
    description: 'The face is checked, and rollDie uses rand() % 7 + 1.',
    edits: [catchInMain, sevenSides],
    parts: { mainCatches: true, checksFace: true, formula: { modulus: 7, offset: 1 } },
    changesRand: true,
    exceptionEdges: ['oneAbandons', 'twoAbandons'],
    shownBy: throwsSoon,
  },
];
