import { applyEdits, marked } from '../../cpp/edits.ts';
import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import { CATALOGUE } from '../../catalogue.ts';
import { scenarioOf, type Game } from '../../engine/game.ts';
import diceSource from './cpp/Dice.cpp?listing';
import diceHeader from './cpp/Dice.h?listing';
import mainSource from './cpp/Dice_game.cpp?listing';
import dieSource from './cpp/Die.cpp?listing';
import dieHeader from './cpp/Die.h?listing';
import { layoutFor } from './diagram.ts';
import { draMachine } from './machine.ts';
import { CORRECT_PARTS } from './parts.ts';
import { playDra } from './program.ts';
import { RULES } from './showcases.ts';
import { SCENARIOS } from './scenarios.ts';

const PLAIN = new Listing([mainSource, diceSource, dieSource, diceHeader, dieHeader]);
const EXCEPTION_EDGES = SCENARIOS.flatMap(({ exceptionEdges }) => exceptionEdges);

export const game: Game = {
  id: 'dra',
  title: CATALOGUE.dra.title,
  dicePerRoll: 2,
  options: [],
  rules: RULES,
  scenarios: SCENARIOS,
  throwSites: [
    { anchor: 'throw-face', handler: 'range-catch' },
    { anchor: 'throw-empty', handler: 'main-catch' },
    { anchor: 'range-rethrow', handler: 'main-catch' },
  ],
  listing: (setup) => applyEdits(PLAIN, scenarioOf(SCENARIOS, setup)?.edits.map(marked) ?? []),
  diagram(setup) {
    const possible = scenarioOf(SCENARIOS, setup)?.exceptionEdges ?? [];
    const impossible = EXCEPTION_EDGES.filter((id) => !possible.includes(id));
    return drawDiagram(draMachine, layoutFor(possible), impossible);
  },
  play: (recorder, setup) =>
    playDra(recorder, setup, { ...CORRECT_PARTS, ...scenarioOf(SCENARIOS, setup)?.parts }),
};
