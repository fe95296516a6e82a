// Which of a program's print statements the reader understood, and which it only guessed at.
import type { Text } from './checker.ts';
import type { Mark } from './report.ts';
import { knownWordsIn } from './text/plain-words.ts';

/** Two dice and a sum. */
const WHOLE_ROLL = 3;

/** One print statement gives the same words, whatever its numbers are. */
export function statementOf(line: string): string {
  return line.replace(/\d+/g, '#').replace(/\s+/g, '').toLowerCase();
}

/** The numbers that are part of two dice and their right sum. */
function addingUp(lines: readonly string[], numbers: readonly Mark[]): Mark[] {
  const valueOf = ({ line, start, end }: Mark): number => Number(lines[line - 1].slice(start, end));
  return numbers.flatMap((_, index) => {
    const roll = numbers.slice(index, index + WHOLE_ROLL);
    const [a, b] = roll.filter(({ role }) => role === 'die');
    const sum = roll.find(({ role }) => role === 'sum');
    return a && b && sum && valueOf(a) + valueOf(b) === valueOf(sum) ? roll : [];
  });
}

/**
 * The first line of each statement that has unknown words, or gives a roll less fully than others do.
 * Right arithmetic vouches for a statement, whatever its words. `statements` has one for each line.
 */
export function guessedLines(
  { lines, corrections }: Text,
  statements: readonly string[],
  marks: readonly Mark[],
): number[] {
  const numbers = marks.filter(({ role }) => role === 'die' || role === 'sum');
  const numbersOn = new Map<number, number>();
  for (const { line } of numbers) numbersOn.set(line, (numbersOn.get(line) ?? 0) + 1);
  const settled = new Set(addingUp(lines, numbers).map(({ line }) => statements[line - 1]));
  const printsWholeRolls = settled.size > 0 && [...numbersOn.values()].includes(WHOLE_ROLL);

  const guessed: number[] = [];
  for (const { line, role } of marks) {
    const statement = statements[line - 1];
    if (role === 'key' || settled.has(statement)) continue;
    settled.add(statement);
    // The student's word on one line vouches for the rest of its statement.
    if (corrections.has(line)) continue;
    const isPartial = printsWholeRolls && (numbersOn.get(line) ?? WHOLE_ROLL) < WHOLE_ROLL;
    if (statement.includes('#') && (isPartial || knownWordsIn(lines[line - 1]) !== 'all')) guessed.push(line);
  }
  return guessed;
}
