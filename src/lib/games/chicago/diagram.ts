import type { Layout, Point } from '../../engine/diagram.ts';
import type { ChicagoEdge, ChicagoState } from './machine.ts';

const STATE: Point = [124, 56];
const RESULT: Point = [130, 52];
const ROW = 76;
const RESULTS = 212;
const TALLY = 300;

// prettier-ignore
export function layoutFor(championship: boolean): Layout<ChicagoState, ChicagoEdge> {
  const exceptional = true;
  return {
    size: [780, championship ? 330 : 244],
    states: {
      roundStart: { label: 'round start', at: [72, ROW], size: [134, 56] },
      playerOne: { label: 'One’s turn', at: [240, ROW], size: STATE },
      playerTwo: { label: 'Two’s turn', at: [476, ROW], size: STATE },
      roundEnd: { label: 'round end', at: [712, ROW], size: STATE },
      oneWins: { label: 'One wins', at: [420, RESULTS], size: RESULT, result: true },
      tie: { label: 'tie', at: [564, RESULTS], size: RESULT, result: true },
      twoWins: { label: 'Two wins', at: [708, RESULTS], size: RESULT, result: true },
      tally: { label: 'count the win', at: [420, TALLY], size: [190, 52] },
      totals: { label: 'totals', at: [128, TALLY], size: [110, 52] },
      abandoned: { label: 'abandoned', tone: 'thrown', at: [222, RESULTS - 18], size: [144, 52] },
    },
    edges: {
      beginRound: { route: [[139, ROW], [178, ROW]] },
      oneHits: { route: [[302, 60], [414, 60]], label: 'hit', labelAt: [352, 60] },
      oneMisses: { route: [[302, 92], [414, 92]], label: 'miss', labelAt: [352, 92] },
      twoHits: { route: [[538, 60], [650, 60]], label: 'hit', labelAt: [588, 60] },
      twoMisses: { route: [[538, 92], [650, 92]], label: 'miss', labelAt: [588, 92] },
      nextRound: { route: [[712, 48], [712, 16], [72, 16], [72, 48]], label: 'next round', labelAt: [400, 16] },
      oneAhead: { route: [[672, 104], [672, 130], [446, 130], [446, 186]], label: 'One ahead', labelAt: [540, 130] },
      level: { route: [[700, 104], [700, 158], [564, 158], [564, 186]], label: 'level', labelAt: [626, 158] },
      twoAhead: { route: [[744, 104], [744, 186]], label: 'Two\nahead', labelAt: [744, 138] },
      countOne: { route: [[420, 238], [420, 274]] },
      countTie: { route: [[564, 238], [564, 288], [515, 288]] },
      countTwo: { route: [[708, 238], [708, 312], [515, 312]] },
      nextGame: { route: [[340, 274], [340, 254], [56, 254], [56, 104]], label: 'next game', labelAt: [56, 190] },
      lastGame: { route: [[325, TALLY], [183, TALLY]], label: 'last game', labelAt: [262, TALLY] },
      oneAbandons: { route: [[222, 104], [222, 168]], label: 'throw', labelAt: [222, 130], exceptional },
      twoAbandons: { route: [[426, 104], [426, 132], [322, 132], [322, 194], [294, 194]], label: 'throw', labelAt: [372, 132], exceptional },
    },
  };
}
