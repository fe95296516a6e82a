import type { Layout, Point } from '../../engine/diagram.ts';
import { WINNING_SCORE, type PigEdge, type PigState } from './machine.ts';

const STATE: Point = [150, 58];

// prettier-ignore
export const LAYOUT: Layout<PigState, PigEdge> = {
  size: [760, 262],
  states: {
    choosing: { label: 'choosing', at: [250, 131], size: STATE },
    bust: { label: 'bust', at: [510, 35], size: STATE },
    held: { label: 'held', at: [510, 227], size: STATE },
    finished: { label: 'finished', at: [676, 115], size: STATE },
  },
  edges: {
    addFace: { route: [[175, 149], [125, 149], [125, 113], [175, 113]], label: 'roll\n2 to 6', labelAt: [78, 131] },
    rollOne: { route: [[290, 102], [290, 51], [435, 51]], label: 'roll 1', labelAt: [360, 51] },
    afterBust: { route: [[435, 19], [210, 19], [210, 102]], label: 'next turn', labelAt: [320, 19] },
    hold: { route: [[290, 160], [290, 211], [435, 211]], label: 'hold', labelAt: [360, 211] },
    afterHold: { route: [[435, 243], [210, 243], [210, 160]], label: `under ${WINNING_SCORE}`, labelAt: [320, 243] },
    finish: { route: [[585, 227], [676, 227], [676, 144]], label: `${WINNING_SCORE} or more`, labelAt: [676, 188] },
  },
};
