import { applyEdits, marked, type Edit } from '../../cpp/edits.ts';
import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import { scenarioOf, taking, type GameDefinition, type Showcase } from '../../engine/game.ts';
import type { TieRule } from '../../engine/setup.ts';
import source from './cpp/chicago.cpp?listing';
import tiesDraw from './cpp/edits/ties-draw.edit?listing';
import tiesOne from './cpp/edits/ties-one.edit?listing';
import { layoutFor } from './diagram.ts';
import { chicagoMachine, type ChicagoEdge } from './machine.ts';
import { playChicago } from './program.ts';
import { CORRECT_PARTS, SCENARIOS } from './scenarios.ts';

const takes = taking<ChicagoEdge>;
const isHit = (edge: string): boolean =>
  (['oneHits', 'twoHits'] satisfies ChicagoEdge[]).some((hit) => hit === edge);
const EDGES_PER_ROUND = 4;

const SHOWCASES: readonly Showcase[] = [
  {
    id: 'early-hit',
    label: 'A hit in the first round',
    shownBy: ({ edges }) => edges.slice(0, EDGES_PER_ROUND).some(isHit),
  },
  { id: 'one-wins', label: 'Player One wins', shownBy: takes('oneAhead') },
  { id: 'two-wins', label: 'Player Two wins', shownBy: takes('twoAhead') },
  { id: 'tie', label: 'A tie', shownBy: (game) => takes('level')(game) && game.edges.some(isHit) },
  { id: 'no-score', label: 'Nobody scores', shownBy: ({ edges }) => !edges.some(isHit) },
];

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
    const leftOut = isSeries ? [] : CHAMPIONSHIP_EDGES;
    return drawDiagram(chicagoMachine.graph, layoutFor(isSeries), possible, leftOut);
  },
  play: (recorder, setup) =>
    playChicago(recorder, setup, { ...CORRECT_PARTS, ...scenarioOf(SCENARIOS, setup)?.parts }),
};
