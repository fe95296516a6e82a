// Groups a text by the print statements that made it.
import type { Span } from '../report.ts';
import { drawingAt, type Drawing } from './drawn-dice.ts';
import { cutAfter, listIn, piecesOf, sentencesOf, withOneKindOfNumber, type Piece } from './sentences.ts';
import { withoutShellNoise } from './shell-noise.ts';
import { Tables } from './tables.ts';
import { is, isMark, isNumber, isWord, type Lexicon, type Token } from './tokens.ts';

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
const MOST_VALUES = 200;
/** More wordings than any of these programs has. Text in yet others is passed over. */
const MOST_STATEMENTS = 5000;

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

/** The word that says who won, if any does. */
export const resultWordIn = (tokens: readonly Token[]): Token | undefined =>
  tokens.find((token) => is(token, 'win', 'lose')) ?? tokens.find((token) => is(token, 'cheer', 'pity'));

class Grouping {
  readonly statements = new Map<string, Statement>();
  readonly facts: Fact[] = [];
  #previous?: Piece;
  #prints = 0;
  readonly #unneeded = new Set<Slot>();

  constructor(private readonly isNeeded: (slot: Slot) => boolean) {}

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
      token: Pick<Token, 'start' | 'end' | 'value' | 'line'>,
      player?: 0 | 1,
    ): void => {
      slot.lastLine = line;
      if (
        slot.values.length < MOST_VALUES &&
        slot.values.push(token.value) === MOST_VALUES &&
        !this.isNeeded(slot)
      )
        this.#unneeded.add(slot);
      if (this.#unneeded.has(slot)) return;
      const { start, end, value } = token;
      this.facts.push({ slot, line: token.line ?? line, start, end, value, print, player, role: undefined });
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

export interface Scope {
  /** Lines to leave out. */
  readonly skipped?: ReadonlySet<number>;
  /** Asked of a slot that has been printed very often, so that a long text keeps no facts that cannot matter. */
  readonly isNeeded?: (slot: Slot) => boolean;
}

export function statementsOf(
  lines: readonly string[],
  lexicon: Lexicon,
  { skipped, isNeeded }: Scope = {},
): Printed {
  const [grouping, tables] = [new Grouping(isNeeded ?? ((): boolean => true)), new Tables()];
  const known = new Map<string, { printed: string; tokens: Token[] }>();
  let drawing: Drawing | undefined;

  function addLine(text: string, line: number): void {
    let parsed = known.get(text);
    if (!parsed) {
      const printed = withoutShellNoise(text);
      parsed = { printed, tokens: [...lexicon.tokensOf(printed)] };
      if (known.size < MOST_STATEMENTS) known.set(text, parsed);
    }
    const { printed, tokens } = parsed;
    const headings = tokens.some(({ kind }) => kind !== 'mark')
      ? tables.headingsFor(printed, tokens)
      : undefined;
    for (const piece of headings ? [{ tokens, isPrompt: false }] : piecesOf(tokens))
      grouping.addPiece(piece, line, headings);
    if (printed.length < text.length)
      grouping.addPiece({ tokens: [made('shell', printed.length, text.length)], isPrompt: false }, line);
  }

  lines.forEach((whole, index) => {
    const line = index + 1;
    if (!drawing || index >= drawing.next) {
      drawing = drawingAt(lines, index);
      const dice = drawing?.dice.filter((die) => !skipped?.has(die.line)) ?? [];
      const tokens = dice.map((die): Token => ({ ...die, text: '_', kind: 'number', classes: ['drawn'] }));
      grouping.addPiece(
        { tokens, isPrompt: false },
        line,
        tokens.map(() => [made('drawn', 0, 0)]),
      );
    }
    if (skipped?.has(line)) return;
    const width = drawing?.widths.get(index) ?? 0;
    const text = ' '.repeat(width) + whole.slice(width);
    if (text.length <= LONGEST_LINE) addLine(text, line);
    else for (const piece of piecesOf(lexicon.tokensOf(text))) grouping.addPiece(piece, line);
  });
  return { statements: [...grouping.statements.values()], facts: grouping.facts };
}
