/** The first and last of many items, with the number left out between them. */
export function abridged(items: readonly string[], most: number): readonly string[] {
  if (items.length <= most) return items;
  const kept = Math.floor((most - 1) / 2);
  return [
    ...items.slice(0, kept),
    `… ${(items.length - 2 * kept).toLocaleString('en')} more …`,
    ...items.slice(-kept),
  ];
}
