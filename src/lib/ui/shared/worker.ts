import { wrap, type Remote } from 'comlink';

export interface WorkerClient<Api> {
  /** Rejects if the worker cannot be loaded, where a bare call would wait for ever. */
  ask<Answer>(question: (api: Remote<Api>) => Promise<Answer>): Promise<Answer>;
  stop(): void;
}

export function workerClient<Api>(worker: Worker): WorkerClient<Api> {
  const api = wrap<Api>(worker);
  const failed = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  failed.catch(() => undefined);
  return { ask: (question) => Promise.race([question(api), failed]), stop: () => worker.terminate() };
}
