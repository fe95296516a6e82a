import { expose } from 'comlink';
import { loadOdds } from '../../catalogue.ts';
import { simulate, type Results } from '../../teaching/odds/odds.ts';
import type { SimulationRequest } from '../../teaching/odds/request.ts';

const REPORT_EVERY_MS = 100;

async function run(
  request: SimulationRequest,
  onProgress: (results: Results) => void,
): Promise<Results | undefined> {
  let latest: Results | undefined;
  let reportedAt = -Infinity;
  for (latest of simulate(await loadOdds(), request)) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    reportedAt = performance.now();
    onProgress(latest);
  }
  return latest;
}

const api = { run };
export type SimulationApi = typeof api;

expose(api);
