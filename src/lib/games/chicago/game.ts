import { applyEdits, marked, type Edit } from '../../cpp/edits.ts';
import { Listing } from '../../cpp/listing.ts';
import { drawDiagram } from '../../engine/diagram.ts';
import type { Setup, TieRule } from '../../engine/setup.ts';
import { CATALOGUE } from '../../catalogue.ts';
import { scenarioOf, type Game } from '../../engine/game.ts';
import source from './cpp/chicago.cpp?listing';
import tiesDraw from './cpp/edits/ties-draw.edit?listing';
import tiesOne from './cpp/edits/ties-one.edit?listing';
import { layoutFor } from './diagram.ts';
import { chicagoMachine } from './machine.ts';
import { CORRECT_PARTS } from './parts.ts';
import { playChicago } from './program.ts';
import { RULES } from './showcases.ts';
import { SCENARIOS } from './scenarios.ts';

const PLAIN = new Listing([source]);
const TIE_EDITS: Readonly<Record<TieRule, readonly Edit[]>> = { two: [], one: [tiesOne], draw: [tiesDraw] };
const EXCEPTION_EDGES = SCENARIOS.flatMap(({ exceptionEdges }) => exceptionEdges);
const CHAMPIONSHIP_EDGES = ['countOne', 'countTwo', 'countTie', 'nextGame', 'lastGame'];

function impossibleEdges(setup: Setup): string[] {
  const possible = scenarioOf(SCENARIOS, setup)?.exceptionEdges ?? [];
  const impossible = EXCEPTION_EDGES.filter((id) => !possible.includes(id));
  return setup.games === undefined ? [...impossible, ...CHAMPIONSHIP_EDGES] : impossible;
}

export const game: Game = {
  id: 'chicago',
  title: CATALOGUE.chicago.title,
  dicePerRoll: 2,
  options: ['games', 'ties'],
  rules: RULES,
  scenarios: SCENARIOS,
  throwSites: [],
  listing: (setup) =>
    applyEdits(PLAIN, [...TIE_EDITS[setup.ties], ...(scenarioOf(SCENARIOS, setup)?.edits.map(marked) ?? [])]),
  diagram: (setup) =>
    drawDiagram(chicagoMachine, layoutFor(setup.games !== undefined), impossibleEdges(setup)),
  play: (recorder, setup) =>
    playChicago(recorder, setup, { ...CORRECT_PARTS, ...scenarioOf(SCENARIOS, setup)?.parts }),
};
