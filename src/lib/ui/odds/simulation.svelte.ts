import type { Results } from '$lib/teaching/odds/odds.ts';
import { DEFAULT_REQUEST, type SimulationRequest } from '$lib/teaching/odds/request.ts';
import { proxy } from 'comlink';
import { workerClient, type WorkerClient } from '../shared/worker.ts';
import type { SimulationApi } from './simulation.worker.ts';

export type Status = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

/** The latest simulation. Each has a worker of its own, so that cancelling is immediate. */
export class Simulation {
  request: SimulationRequest = $state.raw(DEFAULT_REQUEST);
  results: Results | undefined = $state.raw();
  status: Status = $state('idle');
  private worker?: WorkerClient<SimulationApi>;

  async start(request: SimulationRequest): Promise<void> {
    this.worker?.stop();
    const worker = workerClient<SimulationApi>(
      new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' }),
    );
    [this.worker, this.request, this.results, this.status] = [worker, request, undefined, 'running'];
    // Progress travels on its own channel, so a report can arrive after its run has ended.
    const show = (results?: Results): void => {
      if (this.worker === worker) this.results = results;
    };
    try {
      show(await worker.ask((api) => api.run(request, proxy(show))));
      this.#end(worker, 'done');
    } catch {
      this.#end(worker, 'failed');
    }
  }

  cancel(): void {
    if (this.worker) this.#end(this.worker, 'cancelled');
  }

  #end(worker: WorkerClient<SimulationApi>, status: Status): void {
    worker.stop();
    if (this.worker === worker) [this.worker, this.status] = [undefined, status];
  }
}
