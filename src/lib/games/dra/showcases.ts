import { taking, type Showcase } from '../../engine/game.ts';
import type { Chapter } from '../../engine/step.ts';
import type { DraEdge } from './machine.ts';

/** Long enough to go round the loop, and short enough not to bore a class. */
function endsSoonBy(edge: DraEdge): (chapter: Chapter) => boolean {
  return ({ edges, rolls }) => edges.includes(edge) && rolls.length >= 3 && rolls.length <= 4;
}

function rollsEarlyInLoop(sums: readonly number[]): (chapter: Chapter) => boolean {
  return ({ rolls }) =>
    rolls.length <= 5 && rolls.slice(1, 3).some(({ faces }) => sums.includes(faces[0] + faces[1]));
}

export const SHOWCASES: readonly Showcase[] = [
  { id: 'first-win', label: 'Win on the first roll', shownBy: taking<DraEdge>('firstWin') },
  { id: 'first-lose', label: 'Lose on the first roll', shownBy: taking<DraEdge>('firstLose') },
  { id: 'seven-wins', label: 'A late 7 wins', shownBy: endsSoonBy('sevenWins') },
  { id: 'key-loses', label: 'The key loses', shownBy: endsSoonBy('keyLoses') },
  { id: 'late-eleven', label: 'A late 11 does nothing', shownBy: rollsEarlyInLoop([11]) },
  { id: 'late-craps', label: 'A late 2, 3 or 12 does nothing', shownBy: rollsEarlyInLoop([2, 3, 12]) },
];
