import { applyEdits, marked } from '../../cpp/edits.ts';
import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import { scenarioOf, type GameDefinition } from '../../engine/game.ts';
import diceSource from './cpp/Dice.cpp?listing';
import diceHeader from './cpp/Dice.h?listing';
import mainSource from './cpp/Dice_game.cpp?listing';
import dieSource from './cpp/Die.cpp?listing';
import dieHeader from './cpp/Die.h?listing';
import { layoutFor } from './diagram.ts';
import { draMachine } from './machine.ts';
import { playDra } from './program.ts';
import { CORRECT_PARTS, SCENARIOS } from './scenarios.ts';
import { SHOWCASES } from './showcases.ts';

const PLAIN = new Listing([mainSource, diceSource, dieSource, diceHeader, dieHeader]);

export const game: GameDefinition = {
  dicePerRoll: 2,
  options: [],
  showcases: SHOWCASES,
  scenarios: SCENARIOS,
  throwSites: [
    { anchor: 'throw-face', handler: 'range-catch' },
    { anchor: 'throw-empty', handler: 'main-catch' },
    { anchor: 'range-rethrow', handler: 'main-catch' },
  ],
  listing: (setup) => applyEdits(PLAIN, scenarioOf(SCENARIOS, setup)?.edits.map(marked) ?? []),
  diagram(setup) {
    const possible = scenarioOf(SCENARIOS, setup)?.exceptionEdges ?? [];
    return drawDiagram(draMachine.graph, layoutFor(possible), possible);
  },
  play: (recorder, setup) =>
    playDra(recorder, setup, { ...CORRECT_PARTS, ...scenarioOf(SCENARIOS, setup)?.parts }),
};
