// Groups a text by the print statements that made it.
import type { Span } from '../report.ts';
import { drawingAt } from './drawn-dice.ts';
import { withoutShellNoise } from './shell-noise.ts';
import { Tables } from './tables.ts';
import { has, is, isMark, isNumber, isWord, type Lexicon, type Token } from './tokens.ts';

/** A line, or the part of one up to the end of a prompt. */
export interface Piece {
  readonly tokens: readonly Token[];
  readonly isPrompt: boolean;
  /** A number under it may have been typed. */
  readonly awaitsNumber?: boolean;
}

/** One sentence of one print statement, as it was first printed. */
export interface Statement {
  /** Its wording, which is the same in every run. */
  readonly id: string;
  readonly line: number;
  readonly tokens: readonly Token[];
  readonly piece: Piece;
  readonly previous?: Piece;
  /** In a table, the heading over each number. */
  readonly headings?: readonly (readonly Token[])[];
  /** One for each number, and then one for the words. */
  readonly slots: Slot[];
}

/** A part of a statement that has one meaning, wherever it is printed. */
export interface Slot {
  readonly id: string;
  readonly statement: Statement;
  /** The index of its number among the tokens. Absent for the statement's words. */
  readonly at?: number;
  /** The first few. */
  readonly values: number[];
  /** Where it was last printed. */
  lastLine: number;
}

/** One printing of a slot. */
export interface Fact extends Span {
  /** Absent if the student has said what it means. */
  readonly slot?: Slot;
  readonly value: number;
  /** How many sentences were printed before its own. */
  readonly print: number;
  /** The player whom it names. */
  readonly player?: 0 | 1;
  /** What the reading in hand takes it for. */
  role?: string;
}

export interface Printed {
  readonly statements: readonly Statement[];
  readonly facts: readonly Fact[];
}

const LONGEST_LINE = 400;
const MOST_TOKENS = 120;
const MOST_NUMBERS = 9;
const MOST_VALUES = 200;
/** More wordings than any of these programs has. Text in yet others is passed over. */
const MOST_STATEMENTS = 5000;
const SHORTEST_LIST = 5;

const made = (name: string, start: number, end: number): Token => ({
  text: name,
  kind: 'word',
  start,
  end,
  classes: [name],
  value: 0,
});
const playerOf = (token?: Token): 0 | 1 | undefined =>
  is(token, 'one') ? 0 : is(token, 'two') ? 1 : undefined;
const shapeOf = (tokens: readonly Token[]): string =>
  tokens.map((token) => (playerOf(token) === undefined ? token.text : '@')).join(' ');

function* piecesOf(tokens: Iterable<Token>): Generator<Piece> {
  let piece: Token[] = [];
  let [asks, hasAsked, hasQuestion, isInBrackets] = [false, false, false, false];
  function finish(): Piece {
    const question = piece.findLastIndex((token) => isMark(token, '?'));
    const isPrompt = has(piece, 'ask') || (question >= 0 && !isWord(piece[question + 1]));
    const awaitsNumber = isPrompt || (hasAsked && has(piece, 'money', 'option'));
    hasAsked ||= isPrompt;
    return { tokens: piece, isPrompt, awaitsNumber };
  }
  for (const token of tokens) {
    const last = piece.at(-1);
    // "Did you win? Yes" is one report.
    hasQuestion ||= isMark(last, '?') && !(is(piece.at(-2), 'win', 'lose') && is(token, 'option'));
    // The answers on offer, in brackets, are part of the question.
    isInBrackets = hasQuestion && (isMark(token, '([') || (isInBrackets && !isMark(last, ')]')));
    const endsPrompt = hasQuestion ? !isInBrackets : asks && isMark(last, ':.…>');
    const lacksNewline =
      isNumber(last) && isWord(token) && last?.end === token.start && token.text.length > 2;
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

function cutAfter(tokens: readonly Token[], isLast: (index: number) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, index) => {
    parts[parts.length - 1].push(token);
    if (index < tokens.length - 1 && isLast(index)) parts.push([]);
  });
  return parts;
}

function sentencesOf(tokens: readonly Token[]): Token[][] {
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
function withOneKindOfNumber(tokens: readonly Token[]): readonly Token[] {
  if (!has(tokens, 'spelt') || tokens.every((token) => !isNumber(token) || is(token, 'spelt'))) return tokens;
  return tokens.map((token) => (is(token, 'spelt') ? { ...token, kind: 'figure' } : token));
}

/** Many numbers in a row are one slot, printed by a loop. */
function listIn(tokens: readonly Token[]): readonly Token[] | undefined {
  const numbers = tokens.filter(isNumber);
  const list = tokens.slice(tokens.indexOf(numbers[0]), tokens.indexOf(numbers[numbers.length - 1]));
  const isList =
    numbers.length >= SHORTEST_LIST &&
    list.every((one) => isNumber(one) || isMark(one, ',;-') || ['and', 'or'].includes(one.text));
  return isList
    ? tokens.toSpliced(tokens.indexOf(numbers[0]), list.length + 1, { ...numbers[0], classes: ['listed'] })
    : undefined;
}

/** The word that says who won, if any does. */
export const resultWordIn = (tokens: readonly Token[]): Token | undefined =>
  tokens.find((token) => is(token, 'win', 'lose')) ?? tokens.find((token) => is(token, 'cheer', 'pity'));

class Grouping {
  readonly statements = new Map<string, Statement>();
  readonly facts: Fact[] = [];
  #previous?: Piece;
  #prints = 0;

  addPiece(piece: Piece, line: number, headings?: Statement['headings']): void {
    const { tokens } = piece;
    if (!tokens.some((token) => isWord(token) || isNumber(token))) return;
    const previous = this.#previous;
    const afterRow = tokens.findLastIndex(isNumber);
    const sentences = headings ? cutAfter(tokens, (i) => i === afterRow) : sentencesOf(tokens);
    // Bare numbers belong to the table or the prompt above them, and a sentence to the short line that it is in.
    const isLed =
      previous && !tokens.some(isWord) && (previous.awaitsNumber || isMark(previous.tokens.at(-1), ':'));
    let context = sentences.length > 1 && sentences.length < 4 ? shapeOf(tokens) : '';
    if (headings) context = shapeOf(headings.flat());
    else if (isLed) context = shapeOf(previous.tokens);
    for (const sentence of sentences)
      this.#addSentence(withOneKindOfNumber(sentence), context, { line, piece, previous, headings });
    this.#previous = piece;
  }

  #addSentence(
    printed: readonly Token[],
    context: string,
    place: Omit<Statement, 'id' | 'tokens' | 'slots'>,
  ): void {
    const list = place.headings ? undefined : listIn(printed);
    const tokens = list ?? printed;
    const id = `${context} | ${shapeOf(tokens)}${list ? ' …' : ''}`;
    const slots = (this.statements.get(id) ?? this.#begin({ id, tokens, ...place, slots: [] }))?.slots;
    if (!slots) return;
    const [{ line }, print] = [place, this.#prints++];
    const add = (
      slot: Slot,
      { start, end, value }: Omit<Span, 'line'> & { value: number },
      player?: 0 | 1,
    ): void => {
      this.facts.push({ slot, line, start, end, value, print, player, role: undefined });
      if (slot.values.length < MOST_VALUES) slot.values.push(value);
      slot.lastLine = line;
    };
    const word = resultWordIn(printed);
    let [count, player, subject]: [number, (0 | 1)?, (0 | 1)?] = [0];
    for (const token of printed) {
      player = playerOf(token) ?? player;
      if (!word || token.start <= word.start || subject === undefined) subject = player;
      if (!isNumber(token)) continue;
      const heading = place.headings?.[count]?.find((one) => playerOf(one) !== undefined);
      add(slots[Math.min(list ? 0 : count++, slots.length - 1)], token, playerOf(heading) ?? player);
    }
    if (printed.some(isWord))
      add(
        slots[slots.length - 1],
        word ?? { start: printed[0].start, end: printed[printed.length - 1].end, value: 0 },
        subject,
      );
  }

  #begin(statement: Statement): Statement | undefined {
    if (this.statements.size >= MOST_STATEMENTS) return undefined;
    const { id, tokens, slots, line } = statement;
    const places = [...tokens.flatMap((token, at) => (isNumber(token) ? at : [])), undefined];
    slots.push(...places.map((at, i) => ({ id: `${id} | ${i}`, statement, at, values: [], lastLine: line })));
    this.statements.set(id, statement);
    return statement;
  }
}

/** `skipped` lines are left out. */
export function statementsOf(
  lines: readonly string[],
  lexicon: Lexicon,
  skipped: (line: number) => boolean = (): boolean => false,
): Printed {
  const [grouping, tables] = [new Grouping(), new Tables()];
  let drawn: ReadonlyMap<number, number> = new Map();
  let drawnUntil = 0;
  lines.forEach((whole, index) => {
    const line = index + 1;
    const drawing = index >= drawnUntil ? drawingAt(lines, index) : undefined;
    if (drawing) {
      ({ widths: drawn, next: drawnUntil } = drawing);
      const dice = drawing.dice.filter((die) => !skipped(die.line));
      const tokens = dice.map((die): Token => ({ ...die, text: '_', kind: 'number', classes: ['drawn'] }));
      const first = grouping.facts.length;
      grouping.addPiece(
        { tokens, isPrompt: false },
        line,
        tokens.map(() => [made('drawn', 0, 0)]),
      );
      dice.forEach(
        (die, i) => grouping.facts[first + i] && Object.assign(grouping.facts[first + i], { line: die.line }),
      );
    }
    if (skipped(line)) return;
    const width = drawn.get(index) ?? 0;
    const text = ' '.repeat(width) + whole.slice(width);
    if (text.length > LONGEST_LINE) {
      for (const piece of piecesOf(lexicon.tokensOf(text))) grouping.addPiece(piece, line);
      return;
    }
    const printed = withoutShellNoise(text);
    const tokens = [...lexicon.tokensOf(printed)];
    const headings = tokens.some((token) => token.kind !== 'mark')
      ? tables.headingsFor(printed, tokens)
      : undefined;
    for (const piece of headings ? [{ tokens, isPrompt: false }] : piecesOf(tokens))
      grouping.addPiece(piece, line, headings);
    if (printed.length < text.length)
      grouping.addPiece({ tokens: [made('shell', printed.length, text.length)], isPrompt: false }, line);
  });
  return { statements: [...grouping.statements.values()], facts: grouping.facts };
}
