// Nobody is told that they are wrong on the strength of a statement that the reader only guessed at.
import { NOT_PART_OF_GAME, type Judgement, type OutputChecker, type Text } from './checker.ts';
import { unsure } from './findings.ts';
import type { Finding, Mark } from './report.ts';

/** Each trial costs a whole reading. */
const MOST_CHARACTERS = 50_000;
const MOST_TRIED = 12;
const UNFAMILIAR = 'its wording is unfamiliar, so it may have been misread.';

const resultsIn = ({ marks }: Judgement): number => marks.filter(({ role }) => role === 'result').length;

/** The finding in `judged`, or a doubt in its place if the text is faultless without such statements. */
export function withDoubts(checker: OutputChecker, text: Text, judged: Judgement): Finding {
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

/** The words whose bearing on a number the readers know. Any other word may give a line another meaning. */
const GAME_WORDS = `
  die dice dices face faces pip pips spot spots value values number numbers d
  roll rolls rolled rolling reroll throw throws threw thrown toss tosses tossed cast shot shoots
  got get gets show shows showed showing landed lands came comes come out up hit hits made make makes
  sum sums total totals totaling equal equals plus add adds added together combined
  key point points pts target goal mark match matched miss missed set avoid need needs
  win wins won winner lose loses lost loss loser losses looses loose tie draw result outcome
  score scores scored earned round rounds turn turns game games try attempt over
  test testing call calling returned returns enter debug
  hold held holding bank banked saved r h
  player players p b house dealer computer shooter cpu team
  shown left right changed keep going continue continuing opening lucky
  first second next new final last current running overall so far again still now st nd rd th
  one two three four five six seven eight nine ten eleven twelve`;
const SMALL_WORDS = `
  a an the and or of for to in on at by with is are was has have had be becomes
  you your i my we our it its s that this which no not sorry congratulations`;

const PLAIN = new Set(`${GAME_WORDS} ${SMALL_WORDS}`.split(/\s+/));

/** How many of a line's words are known. A variable's name counts as the words that it is made of. */
export function knownWordsIn(line: string): 'all' | 'some' | 'none' {
  const words =
    line
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const known = words.filter((word) => PLAIN.has(word)).length;
  if (known === words.length) return 'all';
  return known > 0 ? 'some' : 'none';
}
