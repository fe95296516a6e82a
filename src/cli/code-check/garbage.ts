import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** V8 is in no hurry to do this by itself, and the peak of memory decides whether an autograder is killed. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
