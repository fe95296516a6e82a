import { expose } from 'comlink';
import type { SimulationRequest } from '../../teaching/odds/request.ts';
import { simulate, type Results } from '../../teaching/odds/simulate.ts';

const REPORT_EVERY_MS = 100;

function run(request: SimulationRequest, onProgress: (results: Results) => void): Results | undefined {
  let latest: Results | undefined;
  let reportedAt = -Infinity;
  for (latest of simulate(request)) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    reportedAt = performance.now();
    onProgress(latest);
  }
  return latest;
}

const api = { run };
export type SimulationApi = typeof api;

expose(api);
