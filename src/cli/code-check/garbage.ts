import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');

/** V8 is in no hurry to do this by itself, and the peak of memory decides whether an autograder is killed. */
export const collectGarbage = runInNewContext('gc') as () => void;
