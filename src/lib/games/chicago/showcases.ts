import type { Chapter } from '../../engine/step.ts';
import type { Showcase } from '../../engine/game.ts';

function takes(edge: string): (chapter: Chapter) => boolean {
  return ({ edges }) => edges.includes(edge);
}

const isHit = (edge: string): boolean => edge === 'oneHits' || edge === 'twoHits';
const EDGES_PER_ROUND = 4;

export const RULES: readonly Showcase[] = [
  {
    id: 'early-hit',
    label: 'A hit in the first round',
    shownBy: ({ edges }) => edges.slice(0, EDGES_PER_ROUND).some(isHit),
  },
  { id: 'one-wins', label: 'Player One wins', shownBy: takes('oneAhead') },
  { id: 'two-wins', label: 'Player Two wins', shownBy: takes('twoAhead') },
  { id: 'tie', label: 'A tie', shownBy: ({ edges }) => edges.includes('level') && edges.some(isHit) },
  { id: 'no-score', label: 'Nobody scores', shownBy: ({ edges }) => !edges.some(isHit) },
];
