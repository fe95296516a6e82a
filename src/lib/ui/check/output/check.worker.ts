import { expose } from 'comlink';
import { loadOutputCheckers } from '../../../catalogue.ts';
import { checkOutput } from '../../../output-check/check-output.ts';
import type { CheckOptions, OutputReport } from '../../../output-check/report.ts';

const api = {
  checkOutput: async (input: string | Uint8Array, options: CheckOptions): Promise<OutputReport> =>
    checkOutput(await loadOutputCheckers(), input, options),
};
export type CheckApi = typeof api;

expose(api);
