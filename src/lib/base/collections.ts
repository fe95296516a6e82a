/** From `first` to `last`, both included. */
export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** One item for each key: the last, in the place of the first. */
export const distinctBy = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** In runs of `size`. */
export const chunks = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) => items.slice(i * size, (i + 1) * size));

/** Works out the answer for each text once, or for the first of those that share a key. */
export function remembering<Answer>(
  work: (text: string) => Answer,
  keyOf: (text: string) => string = (text): string => text,
): (text: string) => Answer {
  const known = new Map<string, Answer>();
  return (text) => {
    const key = keyOf(text);
    if (!known.has(key)) known.set(key, work(text));
    return known.get(key) as Answer;
  };
}

/** In the order in which each key is first met. Node 20 has no `Map.groupBy`. */
export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
