const TAIL_LENGTH = 6000;
const LONGEST_PERIOD = 300;
/** No rule explains this many repeats, even of dice that never change. */
const FEWEST_REPEATS = 100;

/** What a program is printing over and over at the end of its output, if anything. Numbers may vary. */
export function repeatedEnding(lines: readonly string[]): string | undefined {
  const raw = lines
    .slice(-TAIL_LENGTH * 2)
    .map((line) => line.slice(-TAIL_LENGTH * 10))
    .join('\n');
  const shapes = raw
    .slice(-TAIL_LENGTH * 10)
    .replace(/\d+/g, '#')
    .replace(/\s+/g, ' ');
  // The very end may be a prompt, a ^C or half a line.
  const tail = shapes.slice(0, -120);
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const length = Math.max(period * FEWEST_REPEATS, 400);
    if (length > tail.length) break;
    if (!tail.endsWith(tail.slice(-length, -period))) continue;
    const sample = lines.slice(-60).find((line) => line.trim() !== '') ?? '';
    return sample.trim().slice(0, 60);
  }
  return undefined;
}
