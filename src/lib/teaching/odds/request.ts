import type { RngId } from '../../dice/platforms.ts';
import { tryReading, type Problem } from '../../engine/read-setup.ts';
import { DEFAULT_SETUP } from '../../engine/setup.ts';
import { parseRng, parseSeed, parseWholeNumber } from '../../base/parse.ts';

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

export function queryOf({ seed, rng, games }: SimulationRequest): string {
  return `?seed=${seed}&rng=${rng}&games=${games}`;
}

/** A bad field takes its default. */
export function readRequest(text: RequestText): { request: SimulationRequest; problems: Problem[] } {
  const problems: Problem[] = [];
  const read = <Field extends keyof RequestText>(
    field: Field,
    parse: (text: string) => SimulationRequest[Field],
  ): SimulationRequest[Field] =>
    tryReading(field, problems, () => parse(text[field])) ?? DEFAULT_REQUEST[field];
  const request = {
    seed: read('seed', parseSeed),
    rng: read('rng', parseRng),
    games: read('games', (games) => parseWholeNumber('games', games, 1, MOST_SIMULATED)),
  };
  return { request, problems };
}
