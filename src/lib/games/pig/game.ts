import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import type { GameDefinition, Showcase } from '../../engine/game.ts';
import source from './cpp/pig.cpp?listing';
import { LAYOUT } from './diagram.ts';
import { pigMachine, WINNING_SCORE, type PigEdge } from './machine.ts';
import { playPig } from './program.ts';

/** With these choices, the game takes just these edges. */
function playing(choices: string, ...path: PigEdge[]): Pick<Showcase, 'choices' | 'shownBy'> {
  return { choices, shownBy: ({ edges }) => edges.join() === path.join() };
}

const adds = (rolls: number): PigEdge[] => Array(rolls).fill('addFace');

const SHOWCASES: readonly Showcase[] = [
  { id: 'bust', label: 'A 1 wipes the turn', ...playing('rrrr', ...adds(3), 'rollOne', 'afterBust') },
  {
    id: 'bank',
    label: 'Held points survive a 1',
    ...playing('rrhrr', ...adds(2), 'hold', 'afterHold', 'addFace', 'rollOne', 'afterBust'),
  },
  {
    id: 'not-held',
    label: `${WINNING_SCORE} unheld does not win`,
    choices: 'rrrrr',
    shownBy: ({ edges, rolls }) =>
      edges.indexOf('rollOne') === 4 &&
      rolls.slice(0, 4).reduce((sum, { faces }) => sum + faces[0], 0) >= WINNING_SCORE,
  },
  { id: 'one-turn', label: 'Finish in one turn', ...playing('rrrrh', ...adds(4), 'hold', 'finish') },
  { id: 'hold-nothing', label: 'Holding on 0', ...playing('h', 'hold', 'afterHold') },
  { id: 'invalid', label: 'An invalid choice', ...playing('rxr', ...adds(2)) },
];

const LISTING = new Listing([source]);

export const game: GameDefinition = {
  dicePerRoll: 1,
  options: ['choices'],
  choices: [
    { input: 'r', label: 'Roll' },
    { input: 'h', label: 'Hold' },
  ],
  showcases: SHOWCASES,
  scenarios: [],
  throwSites: [],
  listing: () => LISTING,
  diagram: () => drawDiagram(pigMachine.graph, LAYOUT),
  play: playPig,
};
