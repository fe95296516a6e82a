import { applyEdits, marked, type Edit } from '../../cpp/edits.ts';
import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import { scenarioOf, type GameDefinition } from '../../engine/game.ts';
import type { TieRule } from '../../engine/setup.ts';
import source from './cpp/chicago.cpp?listing';
import tiesDraw from './cpp/edits/ties-draw.edit?listing';
import tiesOne from './cpp/edits/ties-one.edit?listing';
import { layoutFor } from './diagram.ts';
import { chicagoMachine } from './machine.ts';
import { playChicago } from './program.ts';
import { CORRECT_PARTS, SCENARIOS } from './scenarios.ts';
import { SHOWCASES } from './showcases.ts';

const PLAIN = new Listing([source]);
const TIE_EDITS: Readonly<Record<TieRule, readonly Edit[]>> = { two: [], one: [tiesOne], draw: [tiesDraw] };
const CHAMPIONSHIP_EDGES = ['countOne', 'countTwo', 'countTie', 'nextGame', 'lastGame'] as const;

export const game: GameDefinition = {
  dicePerRoll: 2,
  options: ['games', 'ties'],
  showcases: SHOWCASES,
  scenarios: SCENARIOS,
  throwSites: [],
  listing: (setup) =>
    applyEdits(PLAIN, [...TIE_EDITS[setup.ties], ...(scenarioOf(SCENARIOS, setup)?.edits.map(marked) ?? [])]),
  diagram(setup) {
    const possible = scenarioOf(SCENARIOS, setup)?.exceptionEdges;
    const isSeries = setup.games !== undefined;
    return drawDiagram(
      chicagoMachine.graph,
      layoutFor(isSeries),
      possible,
      isSeries ? [] : CHAMPIONSHIP_EDGES,
    );
  },
  play: (recorder, setup) =>
    playChicago(recorder, setup, { ...CORRECT_PARTS, ...scenarioOf(SCENARIOS, setup)?.parts }),
};
