import { replaceState } from '$app/navigation';

const RETRY_MS = 500;
/** One serves every step, since each takes much memory. */
let painted: IntersectionObserver | undefined;
let onPainted: () => void;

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
  onPainted = (): void => {
    stop();
    write();
  };
  // An observer first reports just after a frame is painted.
  painted ??= new IntersectionObserver(() => onPainted());
  painted.observe(document.documentElement);

  function stop(): void {
    painted?.disconnect();
    clearTimeout(timer);
  }
  return stop;
}
