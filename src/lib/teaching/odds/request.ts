import type { Problem } from '../../base/input-error.ts';
import { parseSeed } from '../../base/parse.ts';
import { QueryReader } from '../../base/query.ts';
import { parseRng, type RngId } from '../../dice/platforms.ts';
import { DEFAULT_SETUP } from '../../engine/setup.ts';

export const MOST_SIMULATED = 10_000_000;

export interface SimulationRequest {
  readonly seed: number;
  readonly rng: RngId;
  readonly games: number;
}

export type RequestText = Record<keyof SimulationRequest, string>;

export const DEFAULT_REQUEST: SimulationRequest = {
  seed: DEFAULT_SETUP.seed,
  rng: DEFAULT_SETUP.rng,
  games: 100_000,
};

/** A link's settings as written, with the default for each that it leaves out. */
export function textOfQuery(query: string): RequestText {
  const parameters = new URLSearchParams(query);
  const text = (field: keyof RequestText): string =>
    parameters.get(field) ?? DEFAULT_REQUEST[field].toLocaleString('en');
  return { seed: text('seed'), rng: text('rng'), games: text('games') };
}

/** A bad field takes its default. */
export function readRequest(text: RequestText): { request: SimulationRequest; problems: Problem[] } {
  const reader = new QueryReader(new Map(Object.entries(text)));
  const request = {
    seed: reader.read('seed', parseSeed) ?? DEFAULT_REQUEST.seed,
    rng: reader.read('rng', parseRng) ?? DEFAULT_REQUEST.rng,
    games: reader.number('games', 1, MOST_SIMULATED) ?? DEFAULT_REQUEST.games,
  };
  return { request, problems: reader.problems };
}
