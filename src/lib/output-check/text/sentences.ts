// Cuts a line's tokens into the parts that separate print statements may have made.
import { has, is, isMark, isNumber, isWord, type Token } from './tokens.ts';

/** A line, or the part of one up to the end of a prompt. */
export interface Piece {
  readonly tokens: readonly Token[];
  readonly isPrompt: boolean;
  /** A number under it may have been typed. */
  readonly awaitsNumber?: boolean;
}

const MOST_TOKENS = 120;
const MOST_NUMBERS = 9;
const SHORTEST_LIST = 5;

/** "2) Quit" */
const isMenuItem = ([number, mark, ...rest]: readonly Token[]): boolean =>
  isNumber(number) && isMark(mark, '.)') && rest.length <= 4 && rest.some(isWord) && !rest.some(isNumber);

export function* piecesOf(tokens: Iterable<Token>): Generator<Piece> {
  let piece: Token[] = [];
  let [asks, hasAsked, hasQuestion, isInBrackets] = [false, false, false, false];
  function finish(): Piece {
    const question = piece.findLastIndex((token) => isMark(token, '?'));
    const isPrompt = has(piece, 'ask') || (question >= 0 && !isWord(piece[question + 1]));
    const awaitsNumber = isPrompt || isMenuItem(piece) || (hasAsked && has(piece, 'money', 'option'));
    hasAsked ||= isPrompt;
    return { tokens: piece, isPrompt, awaitsNumber };
  }
  for (const token of tokens) {
    const last = piece.at(-1);
    // "Did you win? Yes" is one report.
    hasQuestion ||= isMark(last, '?') && !(is(piece.at(-2), 'win', 'lose') && is(token, 'option'));
    // The answers on offer, in brackets, are part of the question.
    isInBrackets = hasQuestion && (isMark(token, '([') || (isInBrackets && !isMark(last, ')]')));
    const endsPrompt = hasQuestion ? !isInBrackets : asks && isMark(last, ':.!…>');
    // In "die1Value" the number is part of a name.
    const isInName = isWord(piece.at(-2)) && piece.at(-2)?.end === last?.start;
    const lacksNewline =
      isNumber(last) && !isInName && isWord(token) && last?.end === token.start && token.text.length > 2;
    const isLong = piece.length >= MOST_TOKENS && (isNumber(last) || piece.length >= 2 * MOST_TOKENS);
    if ((endsPrompt && !isMark(token, ':')) || lacksNewline || isLong) {
      yield finish();
      [piece, asks, hasQuestion] = [[], false, false];
    }
    piece.push(token);
    asks ||= is(token, 'ask', 'pause');
  }
  yield finish();
}

export function cutAfter(tokens: readonly Token[], isLast: (index: number) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, index) => {
    parts[parts.length - 1].push(token);
    if (index < tokens.length - 1 && isLast(index)) parts.push([]);
  });
  return parts;
}

export function sentencesOf(tokens: readonly Token[]): Token[][] {
  const ends = (i: number): boolean =>
    isMark(tokens[i], '.!') &&
    !isMark(tokens[i + 1], '.!)"') &&
    !['no', 'dr'].includes(tokens[i - 1]?.text) &&
    (i > 2 || tokens.slice(0, i).some(isWord));
  const headsGame = (i: number): boolean =>
    isMark(tokens[i], ':') && isNumber(tokens[i - 1]) && tokens[i - 2]?.text === 'game';
  return cutAfter(tokens, (i) => ends(i) || headsGame(i)).flatMap((sentence) => {
    // A loop that prints no newline makes one long sentence.
    const isLong = sentence.filter(isNumber).length > MOST_NUMBERS;
    const endsSum = (i: number): boolean =>
      isMark(sentence[i - 1], '=') && isNumber(sentence[i + 1]) && isMark(sentence[i + 2], '+');
    const isRunOn = (i: number): boolean =>
      isNumber(sentence[i]) &&
      (endsSum(i) || (isLong && isWord(sentence[i + 1]) && !is(sentence[i + 1], 'glue')));
    return cutAfter(sentence, isRunOn);
  });
}

/** Among digits a spelled number is only a word, as in "Die one: 4". */
export function withOneKindOfNumber(tokens: readonly Token[]): readonly Token[] {
  if (!has(tokens, 'spelt') || tokens.every((token) => !isNumber(token) || is(token, 'spelt'))) return tokens;
  return tokens.map((token) => (is(token, 'spelt') ? { ...token, kind: 'figure' } : token));
}

/** Many numbers in a row are one slot, printed by a loop. */
export function listIn(tokens: readonly Token[]): readonly Token[] | undefined {
  const numbers = tokens.filter(isNumber);
  const list = tokens.slice(tokens.indexOf(numbers[0]), tokens.indexOf(numbers[numbers.length - 1]));
  const isList =
    numbers.length >= SHORTEST_LIST &&
    list.every((one) => isNumber(one) || isMark(one, ',;-') || ['and', 'or'].includes(one.text));
  return isList
    ? tokens.toSpliced(tokens.indexOf(numbers[0]), list.length + 1, { ...numbers[0], classes: ['listed'] })
    : undefined;
}
