/** The value for a key, made if need be. The least recently used goes when there are more than `most`. */
export async function remembered<Value>(
  cache: Map<string, Value>,
  most: number,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  const value = cache.get(key) ?? (await make());
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > most) cache.delete([...cache.keys()][0]);
  return value;
}
