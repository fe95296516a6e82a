import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import type { GameDefinition } from '../../engine/game.ts';
import source from './cpp/pig.cpp?listing';
import { LAYOUT } from './diagram.ts';
import { pigMachine } from './machine.ts';
import { playPig } from './program.ts';
import { SHOWCASES } from './showcases.ts';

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
