import { roller, type Roller } from '../../dice/bulk-rolls.ts';
import type { Scenario } from '../../engine/game.ts';
import type { MachineView, Step } from '../../engine/step.ts';
import type { Chart } from './chart.ts';
import type { SimulationRequest } from './request.ts';

/** One game's part of the odds page. */
export interface OddsSection {
  readonly heading: string;
  /** `seen` is a count of simulated games. */
  readonly headlines: readonly { readonly name: string; readonly exact: string; readonly seen?: number }[];
  /** A chart to stand beside the page's headlines. */
  readonly lead?: Chart;
  readonly charts: readonly Chart[];
}

/** What a game gives the odds page, and the line under its diagram. */
export interface GameOdds<Tally = unknown> {
  /** The chance of winning from here, in a sentence. */
  chance(machine: MachineView): string | undefined;
  /** Gives a way to play on until so many games are over in all. `dice` starts the seed's rolls afresh. */
  simulation(dice: () => Roller): (games: number) => Tally;
  section(gamesWanted: number, tally?: Tally): OddsSection;
}

/** The steps between two moves share one view of the machine. */
const known = new WeakMap<MachineView, string | undefined>();

/** The chance from this step, were the remaining dice fair and unknown. Absent where there is no such figure. */
export function chanceOfWinning(
  odds: GameOdds | undefined,
  scenario: Scenario | undefined,
  { machine }: Step,
): string | undefined {
  if (scenario) return undefined;
  if (!known.has(machine)) known.set(machine, odds?.chance(machine));
  return known.get(machine);
}

/** Each checkpoint is this much further than the last, which spaces them evenly on a log axis. */
const GROWTH = 1.06;
/** Keeps progress moving in a long run. */
const LONGEST_STRIDE = 100_000;

export interface Results {
  readonly games: number;
  /** By game. */
  readonly tallies: Readonly<Record<string, unknown>>;
}

/** Plays each game in a loop of its own after `srand(seed)`, and yields the results at every checkpoint. */
export function* simulate(
  all: ReadonlyMap<string, GameOdds>,
  request: SimulationRequest,
): Generator<Results> {
  const dice = (): Roller => roller(request.rng, request.seed);
  const playing = [...all].map(([id, odds]) => ({ id, playTo: odds.simulation(dice) }));
  for (let games = 0; games < request.games;) {
    games = Math.min(request.games, games + LONGEST_STRIDE, Math.floor(games * GROWTH) + 1);
    yield { games, tallies: Object.fromEntries(playing.map(({ id, playTo }) => [id, playTo(games)])) };
  }
}
