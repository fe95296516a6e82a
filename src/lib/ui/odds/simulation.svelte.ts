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
    this.worker = worker;
    this.request = request;
    this.results = undefined;
    this.status = 'running';
    // Progress travels on its own channel, so a report can arrive after its run has ended.
    const show = (results?: Results): void => {
      if (this.worker === worker) this.results = results;
    };
    const status = await worker
      .ask((api) => api.run(request, proxy(show)))
      .then(show)
      .then(
        () => 'done' as const,
        () => 'failed' as const,
      );
    if (this.worker === worker) this.end(status);
  }

  cancel(): void {
    if (this.worker) this.end('cancelled');
  }

  private end(status: Status): void {
    this.worker?.stop();
    this.worker = undefined;
    this.status = status;
  }
}
