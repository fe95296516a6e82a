import { asInputError } from '$lib/base/input-error.ts';
import { parseTime } from '$lib/base/parse.ts';
import type { OutputReport } from '$lib/output-check/report.ts';
import type { CompareOptions } from '$lib/output-check/seeds/causes.ts';
import type { SeedComparison } from '$lib/output-check/seeds/compare.ts';
import type { SeedSearch } from '$lib/output-check/seeds/search.ts';
import { proxy } from 'comlink';
import { workerClient } from '../../../shared/worker.ts';
import type { SearchApi } from './search.worker.ts';

export interface SeedFinder {
  find(report: OutputReport, around: number, onProgress?: (fraction: number) => void): Promise<SeedSearch>;
  compare(report: OutputReport, options: CompareOptions): Promise<SeedComparison>;
  /** A search under way never answers. */
  stop(): void;
}

export const SEARCH_FAILED = 'The search could not run. Reload the page and try again.';

/** Searches in a worker of its own, so that checking goes on meanwhile. */
export function seedFinder(): SeedFinder {
  const { ask, stop } = workerClient<SearchApi>(
    new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
  return {
    find: ({ games }, around, onProgress) =>
      ask((api) => api.searchSeeds(games.flat(), { around }, onProgress && proxy(onProgress))),
    compare: ({ games }, options) => ask((api) => api.compareSeed(games.flat(), options)),
    stop,
  };
}

/** Reads a field that may be left empty. */
export function attempt(text: string, parse: (text: string) => number): { value?: number; problem?: string } {
  try {
    return text.trim() === '' ? {} : { value: parse(text) };
  } catch (error) {
    return { problem: asInputError(error).message };
  }
}

/** When the program ran, in seconds since 1970: now, unless a usable time was typed. */
export function timeOfRun(typed: string = ''): number {
  return attempt(typed, parseTime).value ?? Math.floor(Date.now() / 1000);
}
