import { CRAPS, DRA } from '../../games/dra/odds/exact.ts';
import { ChicagoSimulation, type ChicagoTally } from '../../games/chicago/odds/simulation.ts';
import { DraSimulation, type DraTally } from '../../games/dra/odds/simulation.ts';
import type { SimulationRequest } from './request.ts';
import { roller } from '../../dice/bulk-rolls.ts';

/** Each checkpoint is this much further than the last, which spaces them evenly on a log axis. */
const GROWTH = 1.06;
/** Keeps progress moving in a long run. */
const LONGEST_STRIDE = 100_000;

export interface WinsSoFar {
  readonly games: number;
  readonly dra: number;
  readonly craps: number;
}

export interface Results {
  readonly games: number;
  readonly dra: DraTally;
  readonly craps: DraTally;
  readonly chicago: ChicagoTally;
  readonly history: readonly WinsSoFar[];
}

/** Plays each game in a loop of its own after `srand(seed)`, and yields the results at every checkpoint. */
export function* simulate({ seed, rng, games: wanted }: SimulationRequest): Generator<Results> {
  const draGames = new DraSimulation(DRA, roller(rng, seed));
  const crapsGames = new DraSimulation(CRAPS, roller(rng, seed));
  const chicagoGames = new ChicagoSimulation(roller(rng, seed));
  let history: readonly WinsSoFar[] = [];
  for (let games = 0; games < wanted;) {
    games = Math.min(wanted, games + LONGEST_STRIDE, Math.floor(games * GROWTH) + 1);
    const dra = draGames.playTo(games);
    const craps = crapsGames.playTo(games);
    history = [...history, { games, dra: dra.wins, craps: craps.wins }];
    yield { games, dra, craps, chicago: chicagoGames.playTo(games), history };
  }
}
