import { taking, type Showcase } from '../../engine/game.ts';
import type { ChicagoEdge } from './machine.ts';

const takes = taking<ChicagoEdge>;
const isHit = (edge: string): boolean =>
  (['oneHits', 'twoHits'] satisfies ChicagoEdge[]).some((hit) => hit === edge);
const EDGES_PER_ROUND = 4;

export const SHOWCASES: readonly Showcase[] = [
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
