import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import { CATALOGUE } from '../../catalogue.ts';
import type { Game } from '../../engine/game.ts';
import source from './cpp/pig.cpp?listing';
import { LAYOUT } from './diagram.ts';
import { pigMachine } from './machine.ts';
import { playPig } from './program.ts';
import { RULES } from './showcases.ts';

const LISTING = new Listing([source]);

export const game: Game = {
  id: 'pig',
  title: CATALOGUE.pig.title,
  dicePerRoll: 1,
  options: ['choices'],
  choices: [
    { input: 'r', label: 'Roll' },
    { input: 'h', label: 'Hold' },
  ],
  rules: RULES,
  scenarios: [],
  throwSites: [],
  listing: () => LISTING,
  diagram: () => drawDiagram(pigMachine, LAYOUT, []),
  play: playPig,
};
