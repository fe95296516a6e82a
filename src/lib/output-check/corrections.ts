import type { Text } from './checker.ts';

/** The lines, with each corrected one replaced by plain wording for its meaning. Any other meaning blanks the line. */
export function withCorrections(
  { lines, corrections }: Text,
  wordings: Readonly<Record<string, (numbers: readonly number[]) => string>>,
): readonly string[] {
  if (corrections.size === 0) return lines;
  return lines.map((text, index) => {
    const correction = corrections.get(index + 1);
    if (!correction) return text;
    return Object.hasOwn(wordings, correction.meaning)
      ? wordings[correction.meaning](correction.numbers)
      : '';
  });
}
