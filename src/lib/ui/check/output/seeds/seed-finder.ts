import type { Report } from '$lib/output-check/report.ts';
import type { CompareOptions, SeedComparison } from '$lib/output-check/seeds/compare.ts';
import type { SeedSearch } from '$lib/output-check/seeds/search.ts';
import { proxy } from 'comlink';
import { background } from '../../../shared/worker.ts';
import type { SearchApi } from './search.worker.ts';

export interface SeedFinder {
  find(report: Report, around: number, onProgress?: (fraction: number) => void): Promise<SeedSearch>;
  compare(report: Report, options: CompareOptions): Promise<SeedComparison>;
  /** A search under way never answers. */
  stop(): void;
}

export const SEARCH_FAILED = 'The search could not run. Reload the page and try again.';

/** Searches in a worker of its own, so that checking goes on meanwhile. */
export function seedFinder(): SeedFinder {
  const { ask, stop } = background<SearchApi>(
    new Worker(new URL('./search.worker.ts', import.meta.url), { type: 'module' }),
  );
  return {
    find: ({ games }, around, onProgress) =>
      ask((api) => api.searchSeeds(games.flat(), { around }, onProgress && proxy(onProgress))),
    compare: ({ games }, options) => ask((api) => api.compareSeed(games.flat(), options)),
    stop,
  };
}
