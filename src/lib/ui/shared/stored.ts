export interface Stored<Value> {
  /** Undefined if nothing was saved, or it is from another version, or damaged. */
  load(): Value | undefined;
  /** False if the browser would not keep it. */
  save(value: Value): boolean;
}

/** A value that lasts as long as the tab, so that the next person at a lab machine does not find it. */
export function stored<Value>(
  name: string,
  version: number,
  isValue: (value: unknown) => value is Value,
): Stored<Value> {
  const key = `dicestep:${name}`;
  return {
    load(): Value | undefined {
      try {
        const saved: { version?: unknown; value?: unknown } = JSON.parse(sessionStorage.getItem(key) ?? '{}');
        return saved.version === version && isValue(saved.value) ? saved.value : undefined;
      } catch {
        return undefined;
      }
    },
    save(value: Value): boolean {
      try {
        // If the new value does not fit, an old one must not come back in its place.
        sessionStorage.removeItem(key);
        sessionStorage.setItem(key, JSON.stringify({ version, value }));
        return true;
      } catch {
        return false;
      }
    },
  };
}
