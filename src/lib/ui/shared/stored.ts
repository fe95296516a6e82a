import { RNG_IDS, type RngId } from '$lib/dice/platforms.ts';

export interface Stored<Value> {
  /** Undefined if nothing was saved, or it is from another version, or damaged. */
  load(): Value | undefined;
  /** False if the browser would not keep it. */
  save(value: Value): boolean;
}

/** A value that lasts as long as the tab, so that the next person at a lab machine does not find it, unless `where` says otherwise. */
export function stored<Value>(
  name: string,
  version: number,
  isValue: (value: unknown) => value is Value,
  where: () => Storage = () => sessionStorage,
): Stored<Value> {
  const key = `dicestep:${name}`;
  /** Outlives a visit to another page of the site even where storage fails. */
  let latest: Value | undefined;
  return {
    load(): Value | undefined {
      if (latest !== undefined) return latest;
      try {
        const saved: { version?: unknown; value?: unknown } = JSON.parse(where().getItem(key) ?? '{}');
        return saved.version === version && isValue(saved.value) ? saved.value : undefined;
      } catch {
        return undefined;
      }
    },
    save(value: Value): boolean {
      latest = value;
      try {
        // If the new value does not fit, an old one must not come back in its place.
        where().removeItem(key);
        where().setItem(key, JSON.stringify({ version, value }));
        return true;
      } catch {
        return false;
      }
    },
  };
}

const atRisk = new Set<string>();

const ask = (event: Event): void => event.preventDefault();

/** While any work is at risk, the browser asks before the tab is closed or reloaded, on every page of the site. */
export function setAtRisk(work: 'code' | 'typed code' | 'output' | 'class', isAtRisk: boolean): void {
  if (isAtRisk) atRisk.add(work);
  else atRisk.delete(work);
  if (atRisk.size > 0) addEventListener('beforeunload', ask);
  else removeEventListener('beforeunload', ask);
}

/** This tab's code is also kept on the computer. */
export const keepsCode = stored('keeps-code', 1, (value): value is boolean => value === true);

/** Edits outlive a reload of any page of the site, and are then still only in this tab. */
export function guardSavedEdits(): void {
  const edits = stored('code', 1, (code): code is object => (code as { edited?: boolean })?.edited === true);
  if (edits.load() && !keepsCode.load()) setAtRisk('code', true);
}

/** The platform last in use in this tab, which the links to lessons carry on. */
export const lastPlatform = stored('platform', 1, (rng): rng is RngId => RNG_IDS.includes(rng as RngId));
