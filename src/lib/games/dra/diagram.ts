import type { Layout, Point } from '../../engine/diagram.ts';
import type { DraEdge, DraState } from './machine.ts';

const STATE: Point = [132, 58];
const SMALL_STATE: Point = [150, 48];
const ROW = 152;

/** `loseY` leaves room between the main row and the losing edge for the states that exceptions reach. */
// prettier-ignore
function layout(loseY: number, abandonedY: number): Layout<DraState, DraEdge> {
  const exceptional = true;
  return {
    size: [760, loseY + 36],
    states: {
      firstRoll: { label: 'first roll', at: [72, ROW], size: STATE },
      keySet: { label: 'key set', at: [326, ROW], size: STATE },
      rolling: { label: 'rolling', at: [574, ROW], size: STATE },
      win: { label: 'win', at: [610, 35], size: [116, 54] },
      lose: { label: 'lose', at: [610, loseY], size: [116, 54] },
      caught: { label: 'caught', tone: 'caught', at: [326, 232], size: SMALL_STATE },
      abandoned: { label: 'abandoned', tone: 'thrown', at: [326, abandonedY], size: SMALL_STATE },
    },
    edges: {
      firstWin: { route: [[34, 123], [34, 35], [552, 35]], label: '7 or 11', labelAt: [326, 35] },
      firstLose: { route: [[34, 181], [34, loseY], [552, loseY]], label: '2, 3 or 12', labelAt: [326, loseY] },
      setKey: { route: [[138, ROW], [260, ROW]], label: '4 5 6\n8 9 10', labelAt: [194, ROW] },
      rollAgain: { route: [[392, ROW], [508, ROW]], label: 'roll\nagain', labelAt: [444, ROW] },
      sevenWins: { route: [[610, 123], [610, 62]], label: '7', labelAt: [610, 100] },
      keyLoses: { route: [[610, 181], [610, loseY - 27]], label: 'the key', labelAt: [610, loseY - 68] },
      other: { route: [[640, 170], [684, 170], [684, 134], [640, 134]], label: 'other', labelAt: [724, ROW] },
      firstCatch: { route: [[76, 181], [76, 246], [251, 246]], label: 'throw', labelAt: [130, 246], exceptional },
      firstRetry: { route: [[251, 216], [112, 216], [112, 181]], label: 'retry', labelAt: [200, 216], exceptional },
      laterCatch: { route: [[562, 181], [562, 246], [401, 246]], label: 'throw', labelAt: [508, 246], exceptional },
      laterRetry: { route: [[401, 216], [528, 216], [528, 181]], label: 'retry', labelAt: [448, 216], exceptional },
      giveUp: { route: [[326, 256], [326, abandonedY - 24]], label: 'third failure', labelAt: [398, 277], exceptional },
      firstAbandon: { route: [[96, 181], [96, abandonedY], [251, abandonedY]], label: 'throw', labelAt: [166, abandonedY], exceptional },
      laterAbandon: { route: [[534, 181], [534, abandonedY], [401, abandonedY]], label: 'throw', labelAt: [476, abandonedY], exceptional },
    },
  };
}

export function layoutFor(exceptionEdges: readonly DraEdge[]): Layout<DraState, DraEdge> {
  if (exceptionEdges.includes('giveUp')) return layout(372, 320);
  return exceptionEdges.length > 0 ? layout(316, 240) : layout(290, 240);
}
