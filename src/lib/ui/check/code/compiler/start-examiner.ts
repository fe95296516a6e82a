import { background, type Background } from '../../../shared/worker.ts';
import type { ExamApi } from './compiler.worker.ts';

export function startExaminer(): Background<ExamApi> {
  return background(new Worker(new URL('./compiler.worker.ts', import.meta.url), { type: 'module' }));
}
