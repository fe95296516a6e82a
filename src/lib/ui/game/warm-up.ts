import type { Run } from '$lib/engine/run.ts';

/** Plays a long championship ahead, a game at a time between key presses, so that a jump to its end is instant. */
export function warmUp(run: Run): () => void {
  let timer = setTimeout(function next(): void {
    if (run.lookAhead()) timer = setTimeout(next);
  });
  return () => clearTimeout(timer);
}
