import { expose } from 'comlink';
import { loadOutputCheckers } from '../../../catalogue.ts';
import { checkOutput } from '../../../output-check/check-output.ts';
import type { CheckOptions, OutputReport } from '../../../output-check/report.ts';
import { compareSeed } from '../../../output-check/seeds/compare.ts';
import { searchSeeds } from '../../../output-check/seeds/search.ts';

const api = {
  searchSeeds,
  compareSeed,
  checkOutput: async (input: string | Uint8Array, options: CheckOptions): Promise<OutputReport> =>
    checkOutput(await loadOutputCheckers(), input, options),
};
export type CheckApi = typeof api;

expose(api);
