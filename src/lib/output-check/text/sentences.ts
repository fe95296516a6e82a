import type { Span } from '../report.ts';
import { drawingAt, spellDieSymbols } from './drawn-dice.ts';
import { withoutShellNoise } from './shell-noise.ts';
import { columnFinder, headingsOf, isRow, isRuling, type Headings } from './tables.ts';

/** A number, and the words around it that say what it is. */
export interface Numeral extends Span {
  readonly value: number;
  /** In its sentence's text. */
  readonly offset: number;
  /** From the previous number, or the sentence's start. In a table, the column's heading. */
  readonly before: string;
  /** Up to the next number, or the sentence's end. */
  readonly after: string;
  readonly form: 'digits' | 'word' | 'cell' | 'drawn';
}

/** In lower case, with single spaces. */
export interface Sentence extends Span {
  readonly text: string;
  readonly numerals: readonly Numeral[];
  /** It stands for a shell's or an IDE's line, which comes between two runs. */
  readonly betweenRuns?: boolean;
  /** Where a stretch of `text` is in the student's line. */
  readonly span: (from: number, to: number) => Span;
}

/** Bounds the work of every pattern, however long a line is. */
const LONGEST_SENTENCE = 400;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NUMERAL = new RegExp(`\\d+(?!\\d|(?:st|nd|rd|th)\\b)|[⚀-⚅]|\\b(?:${NUMBER_WORDS.join('|')})\\b`, 'g');

/** Numbers that are never dice: money, dates, times, decimals, "2d6", the number of a list's item. */
const NEVER_DICE =
  /[$£€] ?-?\d[\d,.]{0,12}\b|\b\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}\b|\b\d{1,2}:\d\d:\d\d|\b0x[\da-f]+|\bv?\d{1,9}\.\d+|\b\d{1,3}(,\d{3})+\b|\d{1,9} ?[%$]|(?<=\b(?:of|the|both|your|all|with|rolling|throwing|tossing) )(?:2|two)(?= dice)|(?<=\bof (?:die|dice) )1 (?:and|&|\+) 2(?=\s*(?::|=|is))|\b(?:die|dice) ?1 ?(?:\+|and|&) ?(?:die|dice) ?2\b|\b3\.\.+ ?2\.\.+ ?1\b|^\s*[123](?=\.{3}\s*$)|(?<=\bin )3\W+2\W+1\b|(?<=rand\(\)) ?% ?6 [a-z=:]+ \d\b|\b\dd6\b|\bd6\b|\b(6|six)[- ]sided|^\s*\(?\d{1,4}[.)] (?=\s*\S)/g;

function sentenceOf(
  piece: string,
  line: number,
  start: number,
  columnAt?: (offset: number) => string | undefined,
): Sentence {
  const text = piece.replace(/\s+/g, ' ');
  const origins =
    text.length < piece.length ? [...piece.matchAll(/\s+|\S/g)].map(({ index }) => index) : undefined;
  const origin = (offset: number): number => start + (origins ? (origins[offset] ?? piece.length) : offset);
  const span = (from: number, to: number): Span => ({ line, start: origin(from), end: origin(to) });
  // Among digits, a spelled number is only a word, unless it names a die, a player or a round.
  const hasDigits = /\d/.test(text);
  const found = [...text.matchAll(NUMERAL)].filter(
    ({ 0: written, index }) =>
      !hasDigits ||
      written < 'a' ||
      written >= '⚀' ||
      /\b(die|dice|player|round|roll) $/.test(text.slice(0, index)),
  );
  const numerals = found.map(({ 0: written, index }, i): Numeral => {
    const previous = found[i - 1];
    const column = columnAt?.(origin(index));
    const word = NUMBER_WORDS.indexOf(written);
    return {
      line,
      start: origin(index),
      end: origin(index + written.length),
      offset: index,
      value: word >= 0 ? word : written >= '⚀' ? written.charCodeAt(0) - 0x267f : Number(written),
      before: column ?? text.slice(previous ? previous.index + previous[0].length : 0, index),
      after: text.slice(index + written.length, found[i + 1]?.index),
      form: column !== undefined ? 'cell' : word >= 0 ? 'word' : 'digits',
    };
  });
  return { line, start, end: start + piece.length, text, numerals, span };
}

function* piecesOf(line: string): Generator<readonly [start: number, text: string]> {
  // A full stop ends a sentence unless it is in a decimal or in "No. 3"; dots trail into what follows.
  // A word straight after a number shows a missing newline. "Did you win? Yes" is one statement.
  const ends =
    /(?!(?<=win|won|lose|lost)\?\s*(?:yes|no)\b)[!?]+|(?<!\.|\bno)\.(?![.\d])|(?<=[a-z]{3})\.(?=\d)|(?<![a-z\d])\d+(?=[a-z]{3})(?!st|nd|rd)/g;
  for (let start = 0; start < line.length;) {
    const window = line.slice(start, start + LONGEST_SENTENCE);
    ends.lastIndex = 0;
    let end = ends.exec(window);
    if (end && start === 0 && /^\s*\d+\.\s/.test(window) && /^\s*\d+$/.test(window.slice(0, end.index)))
      end = ends.exec(window);
    let length = end ? end.index + end[0].length : window.length;
    if (!end && start + length < line.length)
      length = /^.+\d(?=[a-z ][a-z])|^.+ /.exec(window)?.[0].length ?? length;
    yield [start, window.slice(0, length)];
    start += length;
  }
}

/** "Y O U   W I N" */
const SPACED_OUT = /\b([a-z] ){2,12}[a-z]\b/g;

/** Lower case and undecorated, at the same offsets. */
function lowered(line: string): string {
  const lower = line.toLowerCase();
  return (lower.length === line.length ? lower : line.replace(/[A-Z]/g, (letter) => letter.toLowerCase()))
    .replace(/[–—−]/g, '-')
    .replace(/\p{Extended_Pictographic}/gu, (picture) =>
      /[⚀-⚅]/.test(picture) ? picture : ' '.repeat(picture.length),
    )
    .replace(SPACED_OUT, (letters) =>
      letters
        .replaceAll(' ', '')
        .replace(/^you(?=.)/, 'you ')
        .padEnd(letters.length),
    );
}

/** The program's own words, a sentence at a time. Drawn dice and table rows read as labelled numbers. */
export function* sentencesOf(lines: readonly string[]): Generator<Sentence> {
  let headings: Headings | undefined;
  let drawnWidths: ReadonlyMap<number, number> = new Map();
  let drawnUntil = 0;
  let wasNoise = false;
  /** "Your key is:" may have its number on the next line. */
  let openLabel: string | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = index + 1;
    const drawing = index >= drawnUntil ? drawingAt(lines, index) : undefined;
    if (drawing) {
      ({ widths: drawnWidths, next: drawnUntil } = drawing);
      const numerals = drawing.dice.map((die): Numeral => ({
        ...die,
        offset: 0,
        before: '',
        after: '',
        form: 'drawn',
      }));
      yield { ...sentenceOf('', line, 0), numerals };
    }
    const width = drawnWidths.get(index) ?? 0;
    let text = ' '.repeat(width) + lowered(lines[index].slice(width));
    if (wasNoise) yield { ...sentenceOf('', line, 0), betweenRuns: true };
    const { length } = text;
    if (length <= LONGEST_SENTENCE) text = spellDieSymbols(withoutShellNoise(text));
    wasNoise = text.length < length;
    if (isRuling(text) && !/[⚀-⚅]/.test(text)) continue;

    const asHeadings = headingsOf(text);
    if (
      asHeadings &&
      isRow(lowered(lines.slice(index + 1, index + 6).find((next) => !isRuling(next)) ?? ''))
    ) {
      headings = asHeadings;
      continue;
    }
    const columnAt = headings && isRow(text) ? columnFinder(headings, text) : undefined;
    for (const [start, piece] of columnAt ? [[0, text] as const] : piecesOf(text)) {
      const masked = columnAt
        ? piece.replace(/\$\d+/g, (money) => '$'.repeat(money.length))
        : maskOtherNumbers(piece, start);
      if (masked.trim() === '') continue;
      const sentence = sentenceOf(masked, line, start, columnAt);
      const [first, ...rest] = sentence.numerals;
      const continues = openLabel && first && !/[a-z]/.test(masked);
      yield continues
        ? { ...sentence, numerals: [{ ...first, before: `${openLabel} ` }, ...rest] }
        : sentence;
      openLabel = /[a-z][^\d]*([:=]|\b(is|an?|rolled))\s*$/.exec(sentence.text.slice(-60))?.[0].trim();
    }
  }
}

function maskOtherNumbers(piece: string, start: number): string {
  return piece.replace(NEVER_DICE, (found) => {
    const isListItem = /[.)] $/.test(found);
    if (isListItem && start > 0) return found;
    return (isListItem ? ' ' : /[$£€]/.test(found) ? '$' : '~').repeat(found.length);
  });
}
