import { gameChances } from '../../games/chicago/odds/exact.ts';
import { DRA, winChance } from '../../games/dra/odds/exact.ts';
import { scenarioOf, type Game } from '../../engine/game.ts';
import type { Setup } from '../../engine/setup.ts';
import type { MachineView, Step } from '../../engine/step.ts';
import { CERTAIN, fractionAndPercent, NEVER, percent } from './exact.ts';

export interface Chance {
  readonly text: string;
  /** From 0 to 1. */
  readonly value: number;
}

function draChance({ state, key }: MachineView): Chance {
  const chance = state === 'win' ? CERTAIN : state === 'lose' ? NEVER : winChance(DRA, key);
  return { text: `Chance of winning: ${fractionAndPercent(chance)}`, value: chance.valueOf() };
}

function chicagoChance({ board }: MachineView): Chance | undefined {
  if (!board) return undefined;
  const [first, second] = board.rows.map(({ scores, total }) => ({ turns: scores.length, total }));
  const { one, tie } = gameChances('draw', first, second);
  return {
    text: `Chance that Player One wins outright: ${percent(one.valueOf())}. Tie: ${percent(tie.valueOf())}`,
    value: one.valueOf(),
  };
}

const BY_GAME: Partial<Record<string, (machine: MachineView) => Chance | undefined>> = {
  dra: draChance,
  chicago: chicagoChance,
};

/** The steps between two moves share one view of the machine. */
const known = new WeakMap<MachineView, Chance | undefined>();

/** The chance from this step, were the remaining dice fair and unknown. Absent where the game has no such figure. */
export function chanceOfWinning(game: Game, setup: Setup, { machine }: Step): Chance | undefined {
  const scenario = scenarioOf(game.scenarios, setup);
  const isBroken = scenario && (scenario.changesRand || scenario.exceptionEdges.length > 0);
  if (isBroken || machine.state === 'abandoned') return undefined;
  if (!known.has(machine)) known.set(machine, BY_GAME[game.id]?.(machine));
  return known.get(machine);
}
