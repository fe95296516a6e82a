import { resolve } from '$app/paths';
import FILES from 'virtual:compiler-files';

type CompilerFile = (typeof FILES)[number];
/** Still gzipped, by name. */
export type CompilerBlobs = ReadonlyMap<string, Blob>;

export const COMPILER_BYTES = FILES.reduce((sum, { bytes }) => sum + bytes, 0);
const STALLED_MS = 45_000;

export const megabytes = (bytes: number): string => `${Math.round(bytes / 1e6)} MB`;
export const siteAddress = (path: string): string => new URL(resolve('/') + path, location.href).href;

/** Caches belong to the whole origin, which may hold other copies of the site. */
const cacheName = (): string => `dicestep-compiler ${siteAddress('')}`;

/** Cache Storage may be missing, forbidden or full. The compiler then lasts only as long as the page. */
async function ifPossible<Value>(use: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

async function download(
  { path, bytes }: CompilerFile,
  cancelled: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const request = new AbortController();
  const abort = (): void => request.abort();
  cancelled.addEventListener('abort', abort);
  let stall = setTimeout(abort, STALLED_MS);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let [received, problem] = [0, ''];
  try {
    // A bad copy must not come back from the browser's own cache either.
    const response = await fetch(siteAddress(path), { cache: 'no-store', signal: request.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    if (!reader) problem = `The site answered with error ${response.status}.`;
    while (reader && received <= bytes) {
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      onBytes((received += value.length));
      clearTimeout(stall);
      stall = setTimeout(abort, STALLED_MS);
    }
  } catch {
    problem = 'The connection was lost.';
  }
  clearTimeout(stall);
  cancelled.removeEventListener('abort', abort);
  abort();
  if (problem || received !== bytes)
    throw new Error(problem || 'What arrived was incomplete, or was another file.');
  return new Blob(chunks);
}

/** The compiler's files, from the cache or the site. */
export class CompilerFiles {
  readonly #held = new Map<string, Blob>();
  readonly #unsaved = new Set<CompilerFile>();

  /** True if nothing needs downloading. */
  async areHere(): Promise<boolean> {
    for (const { name, path, bytes } of FILES.filter((file) => !this.#held.has(file.name))) {
      const blob = await ifPossible(async () =>
        (await caches.match(siteAddress(path), { cacheName: cacheName() }))?.blob(),
      );
      if (blob?.size === bytes) this.#held.set(name, blob);
    }
    return this.#held.size === FILES.length;
  }

  /** After a failure, the files that did arrive are not fetched again. */
  async get(cancelled: AbortSignal, onBytes: (count: number) => void): Promise<CompilerBlobs> {
    await this.areHere();
    for (const file of FILES.filter(({ name }) => !this.#held.has(name))) {
      cancelled.throwIfAborted();
      const before = [...this.#held.values()].reduce((sum, { size }) => sum + size, 0);
      onBytes(before);
      this.#held.set(file.name, await download(file, cancelled, (count) => onBytes(before + count)));
      this.#unsaved.add(file);
    }
    return this.#held;
  }

  /** Call it only once the compiler has started from them, which shows that they are sound. */
  async save(): Promise<void> {
    await ifPossible(async () => {
      const cache = await caches.open(cacheName());
      const current = FILES.map(({ path }) => siteAddress(path));
      for (const old of await cache.keys()) if (!current.includes(old.url)) await cache.delete(old);
      for (const file of this.#unsaved) {
        await cache.put(siteAddress(file.path), new Response(this.#held.get(file.name)));
        this.#unsaved.delete(file);
      }
    });
  }

  async discard(): Promise<void> {
    this.#held.clear();
    this.#unsaved.clear();
    await ifPossible(() => caches.delete(cacheName()));
  }
}
