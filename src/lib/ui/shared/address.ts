import { replaceState } from '$app/navigation';
import { afterPaint } from './after-paint.ts';

const RETRY_MS = 500;

/**
 * Puts a query in the address bar just after the next paint, and returns a way to stop trying.
 * Browsers refuse or ignore a flood of changes, as from a key held down, so it tries until one sticks.
 */
export function writeAddress(query: string): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const { pathname } = location;

  function write(): void {
    if (location.search === query || location.pathname !== pathname) return;
    timer = setTimeout(write, RETRY_MS);
    try {
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- only the query changes
      replaceState(query, {});
    } catch {
      // The timer will try again.
    }
  }

  // A hidden tab has no frames, hence the timer.
  timer = setTimeout(write, RETRY_MS);
  const callOff = afterPaint(() => {
    stop();
    write();
  });

  function stop(): void {
    callOff();
    clearTimeout(timer);
  }
  return stop;
}
