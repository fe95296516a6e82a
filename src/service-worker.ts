/// <reference no-default-lib="true"/>
/// <reference lib="esnext" />
/// <reference lib="webworker" />
// Serves one whole build from a cache. It never calls skipWaiting, so a new build takes over only
// when the last page of the old one has closed.

declare const self: ServiceWorkerGlobalScope & {
  /** Written in by src/build/site-adapter.js. Paths are relative to the site's root. */
  readonly SITE: { readonly version: string; readonly paths: readonly string[] };
};

const { scope } = self.registration;
// Caches belong to the whole origin. An address has no space, so no other copy's names start like this.
const CACHE_PREFIX = `dicestep-site ${scope} `;
const CACHE = CACHE_PREFIX + self.SITE.version;
const ADDRESSES = new Set(self.SITE.paths.map((path) => new URL(path, scope).href));

async function saveSite(): Promise<void> {
  const requests = [...ADDRESSES].map(
    (address) =>
      new Request(address, {
        cache: address.includes('/immutable/') ? 'default' : 'reload',
        priority: 'low',
      }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function takeOver(): Promise<void> {
  // Names come oldest first. One after ours belongs to a build that is still installing.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(older.map((name) => caches.delete(name)));
  // The page of the first visit may need its lazy chunks after the network has gone.
  await self.clients.claim();
}

async function savedCopy(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(saveSite()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  const folder = address.replace(/(\/index\.html)?$/, '/');
  if (ADDRESSES.has(address)) event.respondWith(savedCopy(address, request));
  else if (request.mode === 'navigate' && ADDRESSES.has(folder))
    event.respondWith(Response.redirect(folder + search));
});

export {};
