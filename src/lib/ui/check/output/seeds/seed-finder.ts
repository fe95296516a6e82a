import { attempt, type Attempt } from '$lib/base/input-error.ts';
import { parseTime } from '$lib/base/parse.ts';
import type { OutputReport } from '$lib/output-check/report.ts';
import type { CompareOptions, SeedComparison } from '$lib/output-check/seeds/compare.ts';
import type { SeedSearch } from '$lib/output-check/seeds/search.ts';
import { proxy } from 'comlink';
import { workerClient } from '../../../shared/worker.ts';
import type { CheckApi } from '../check.worker.ts';

export interface SeedFinder {
  find(report: OutputReport, around: number, onProgress?: (fraction: number) => void): Promise<SeedSearch>;
  compare(report: OutputReport, options: CompareOptions): Promise<SeedComparison>;
  /** A search under way never answers. */
  stop(): void;
}

export const SEARCH_FAILED = 'The search could not run. Reload the page and try again.';

/** Searches in a worker of its own, so that checking goes on meanwhile. */
export function seedFinder(): SeedFinder {
  const { ask, stop } = workerClient<CheckApi>(
    new Worker(new URL('../check.worker.ts', import.meta.url), { type: 'module' }),
  );
  return {
    find: ({ games }, around, onProgress) =>
      ask((api) => api.searchSeeds(games.flat(), { around }, onProgress && proxy(onProgress))),
    compare: ({ games }, options) => ask((api) => api.compareSeed(games.flat(), options)),
    stop,
  };
}

/** Reads a field that may be left empty. */
export const readField = (text: string, parse: (text: string) => number): Attempt<number> =>
  text.trim() === '' ? {} : attempt(() => parse(text));

/** When the program ran, in seconds since 1970: now, unless a usable time was typed. */
export function timeOfRun(typed: string = ''): number {
  return readField(typed, parseTime).value ?? Math.floor(Date.now() / 1000);
}
