// Nobody is told that they are wrong on the strength of a statement that the reader only guessed at.
import { NOT_PART_OF_GAME, type Checker, type Judgement, type Text } from './checker.ts';
import { unsure } from './findings.ts';
import type { Finding } from './report.ts';
import { guessedLines, statementOf } from './statements.ts';
import { knownWordsIn } from './text/plain-words.ts';

/** Each trial costs a whole reading. */
const MOST_CHARACTERS = 50_000;
const MOST_TRIED = 12;
const UNFAMILIAR = 'its wording is unfamiliar, so it may have been misread.';

const resultsIn = ({ marks }: Judgement): number => marks.filter(({ role }) => role === 'result').length;

/** The finding in `judged`, or a doubt in its place if the text is faultless without such statements. */
export function secondLook(checker: Checker, text: Text, judged: Judgement): Finding {
  const { finding, marks } = judged;
  const { lines, corrections } = text;
  const isLong = (): boolean => lines.reduce((length, line) => length + line.length + 1, 0) > MOST_CHARACTERS;
  if (finding.verdict !== 'violation' || isLong()) return finding;

  const statements = lines.map(statementOf);
  const guessed = guessedLines(text, statements, marks);
  const foreign = guessed.filter((line) => knownWordsIn(lines[line - 1]) === 'none');
  if (foreign.length > 1) return unsure(foreign[0], UNFAMILIAR);

  const lineNumbers = lines.map((_, index) => index + 1);
  /** Leaves out the statements that printed these lines. */
  function isFaultlessWithout(examples: readonly number[]): boolean {
    const leftOut = new Set(examples.map((line) => statements[line - 1]));
    const ignored = lineNumbers
      .filter((line) => leftOut.has(statements[line - 1]))
      .map((line) => [line, { line, meaning: NOT_PART_OF_GAME.id, numbers: [] }] as const);
    const trial = checker.judge({ lines, corrections: new Map([...ignored, ...corrections]) });
    const { verdict } = trial.finding;
    return verdict === 'consistent' || (verdict === 'incomplete' && resultsIn(trial) >= resultsIn(judged));
  }

  const suspects = guessed.filter((line) => line <= (finding.line ?? Infinity)).slice(0, MOST_TRIED);
  const culprit = suspects.find((line) => isFaultlessWithout([line]));
  if (culprit) return unsure(culprit, UNFAMILIAR);

  // With one stray number gone, a line that was passed over may be taken for a roll in its place.
  const read = new Set(marks.map(({ line }) => statements[line - 1]));
  const passedOver = lineNumbers.filter(
    (line) => /\d/.test(lines[line - 1]) && !read.has(statements[line - 1]),
  );
  const earlier = suspects.filter((line) => line !== finding.line);
  return earlier.length > 0 && isFaultlessWithout([...earlier, ...passedOver])
    ? unsure(earlier[0], UNFAMILIAR)
    : finding;
}
