import { background, type Background } from '../../shared/worker.ts';
import type { CheckApi } from './check.worker.ts';

export function startChecker(): Background<CheckApi> {
  return background(new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }));
}
