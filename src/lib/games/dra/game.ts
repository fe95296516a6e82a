import { applyEdits, marked } from '../../cpp/edits.ts';
import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import { scenarioOf, taking, type GameDefinition, type Showcase } from '../../engine/game.ts';
import type { Chapter } from '../../engine/step.ts';
import diceSource from './cpp/Dice.cpp?listing';
import diceHeader from './cpp/Dice.h?listing';
import mainSource from './cpp/Dice_game.cpp?listing';
import dieSource from './cpp/Die.cpp?listing';
import dieHeader from './cpp/Die.h?listing';
import { layoutFor } from './diagram.ts';
import { draMachine, type DraEdge } from './machine.ts';
import { playDra } from './program.ts';
import { CORRECT_PARTS, SCENARIOS } from './scenarios.ts';

/** Long enough to go round the loop, and short enough not to bore a class. */
function endsSoonBy(edge: DraEdge): (chapter: Chapter) => boolean {
  return ({ edges, rolls }) => edges.includes(edge) && rolls.length >= 3 && rolls.length <= 4;
}

function rollsEarlyInLoop(sums: readonly number[]): (chapter: Chapter) => boolean {
  return ({ rolls }) =>
    rolls.length <= 5 && rolls.slice(1, 3).some(({ faces }) => sums.includes(faces[0] + faces[1]));
}

const SHOWCASES: readonly Showcase[] = [
  { id: 'first-win', label: 'Win on the first roll', shownBy: taking<DraEdge>('firstWin') },
  { id: 'first-lose', label: 'Lose on the first roll', shownBy: taking<DraEdge>('firstLose') },
  { id: 'seven-wins', label: 'A late 7 wins', shownBy: endsSoonBy('sevenWins') },
  { id: 'key-loses', label: 'The key loses', shownBy: endsSoonBy('keyLoses') },
  { id: 'late-eleven', label: 'A late 11 does nothing', shownBy: rollsEarlyInLoop([11]) },
  { id: 'late-craps', label: 'A late 2, 3 or 12 does nothing', shownBy: rollsEarlyInLoop([2, 3, 12]) },
];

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
