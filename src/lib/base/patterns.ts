/** One pattern for a list of short ones, which are easier to read. */
export const anyOf = (flags: string, patterns: readonly RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);
