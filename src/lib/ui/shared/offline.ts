import { resolve } from '$app/paths';

/** Time for the first page to fetch its own lazy chunks and fonts. */
const HEAD_START_MS = 1500;

async function register(): Promise<void> {
  const root = new URL(resolve('/'), location.href);
  await navigator.serviceWorker.register(`${root.href}service-worker.js`);
  // A worker cannot answer for the root without its slash. The browser keeps the host's redirect, once it has met it.
  if (root.pathname !== '/') await fetch(root.href.slice(0, -1));
}

/** Saves the site for use offline, once the first page has loaded. */
export function saveForOffline(): void {
  // Plain http, private windows and sandboxed frames have no service workers; the site still works online.
  const registerSoon = (): void => void setTimeout(() => register().catch(() => undefined), HEAD_START_MS);
  if (document.readyState === 'complete') registerSoon();
  else addEventListener('load', registerSoon, { once: true });
}
