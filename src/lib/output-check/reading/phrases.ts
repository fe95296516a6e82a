// The little grammar that the clues need.
import type { Statement } from '../text/statements.ts';
import { has, is, isMark, isNumber, isWord, type Token } from '../text/tokens.ts';

type Tokens = readonly Token[];

/** What a slot's words, values and place suggest. A game's roles say what each clue is worth. */
export interface Clues<Sign extends string = string> {
  /** The classes of the nearest telling word before a number. */
  readonly before?: readonly string[];
  /** Those of the other words close before it. For a statement's words, of all of them. */
  readonly near?: readonly string[];
  /**
   * Those of the word after it, and of the two after that.
   * For words, of a typed reply, and of the rest of a line that has no numbers.
   */
  readonly after?: readonly string[];
  readonly later?: readonly string[];
  /** For a typed yes, and for a no, those of the prompt. */
  readonly granted?: readonly string[];
  readonly refused?: readonly string[];
  readonly signs: readonly Sign[];
}

/** The names of the tests that pass. */
export function signsOf<Sign extends string, Of>(
  tests: Readonly<Record<Sign, (of: Of) => unknown>>,
  of: Of,
): Sign[] {
  return (Object.keys(tests) as Sign[]).filter((sign) => tests[sign](of));
}

export const classesIn = (tokens: Tokens): string[] => [...new Set(tokens.flatMap(({ classes }) => classes))];
export const isContent = (token: Token): boolean =>
  (isWord(token) || token.classes.length > 0) && !is(token, 'glue');
export const says = (token: Token | undefined, ...words: string[]): boolean =>
  words.includes(token?.text ?? '');

/** What follows the last token that passes a test. */
export const since = (tokens: Tokens, test: (token: Token) => boolean): Tokens =>
  tokens.slice(tokens.findLastIndex(test) + 1);
const isBreak = (token: Token): boolean =>
  isMark(token, ',;-|(') || says(token, 'so', 'but', 'because', 'by');
export const lastPhrase = (tokens: Tokens): Tokens => since(tokens, isBreak);
export const firstPhrase = (tokens: Tokens): Tokens => tokens.slice(0, tokens.findIndex(isBreak) >>> 0);

export const isDenied = (lead: Tokens): boolean =>
  has(since(lead, (token) => token.kind === 'mark' || is(token, 'self')).slice(-3), 'not');

const PROSE_WORDS = 12;
const PARAGRAPH_WORDS = 30;

/** A report comes to its point quickly. */
export function isInProse({ piece }: Statement, token: Token): boolean {
  const words = piece.tokens.filter(isWord);
  return (
    words.length >= PARAGRAPH_WORDS || words.filter(({ start }) => start < token.start).length >= PROSE_WORDS
  );
}

/** "Roll a 7", "Roll 5 and you lose" */
function gives(order: Tokens, tokens: Tokens): boolean {
  const verb = order.find(isWord);
  if (!verb || !is(verb, 'roll') || verb.text.endsWith('ing') || has(tokens, 'rolled', 'sum')) return false;
  const [next, then] = tokens.slice(tokens.indexOf(verb) + 1);
  const advises = isNumber(next) && is(then, 'goOn', 'glue', 'hedge') && has(tokens, 'self', 'hedge');
  return says(next, 'a') || says(verb, 'get') || advises;
}

/** "If you roll a 7, you", with the rest on the next line. */
function runsOn({ previous, tokens }: Statement): boolean {
  if (!previous || previous.isPrompt || !tokens.some(isWord) || !has(previous.tokens, 'hedge')) return false;
  const last = previous.tokens.findLast((token) => !isMark(token, '*|#'));
  return isMark(last, ',') || is(last, 'glue', 'self', 'hedge');
}

const RULE_WORDS = 5;

/** For each statement, whether it is in a passage of rules: a condition, and the wordy lines that follow it. */
export function amidRules(statements: readonly Statement[]): boolean[] {
  let conditions = 0;
  return statements.map(({ piece, previous, slots, line }, index) => {
    const { tokens, isPrompt } = piece;
    const last: Statement | undefined = statements[index - 1];
    if (last?.piece === piece) return conditions > 1;
    if (last?.piece !== previous) conditions = 0;
    const isFixed = slots.every(({ values, lastLine }) => lastLine === line || new Set(values).size < 2);
    const isCondition = has(tokens, 'suppose') || isMark(tokens.at(-1), ':');
    const endsInNumber = isNumber(tokens.findLast(({ kind }) => kind !== 'mark'));
    const reports = !isCondition && (has(tokens, 'rolled') || endsInNumber);
    const goesOn = isFixed && !isPrompt && !reports && tokens.filter(isWord).length >= RULE_WORDS;
    conditions = goesOn ? conditions + Number(isCondition) : 0;
    return conditions > 1;
  });
}

/** Whether what follows these words is a condition or an instruction, and no report. */
export function supposes(lead: Tokens, statement: Statement): boolean {
  const field = since(lead, (token) => isMark(token, ':…'));
  const phrase = lastPhrase(field);
  if (has(phrase, 'rolled') && !has(phrase, 'hedge')) return false;
  const offersNumbers = lead.some((token, i) => says(token, 'or') && isNumber(lead[i - 1]));
  const isOrder = gives(lead, statement.tokens) || gives(phrase, statement.tokens);
  return has(field, 'hedge') || has(lead, 'suppose') || offersNumbers || isOrder || runsOn(statement);
}
