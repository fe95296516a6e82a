import { anyOf } from '../../base/patterns.ts';
import { COMMON_WORDS, type Vocabulary } from './vocabulary.ts';

export interface Token {
  /** In lower case. Whatever one print statement may vary, such as a number, is `_`. */
  readonly text: string;
  /** A `figure` is a number that no game holds, such as a date or a price. */
  readonly kind: 'word' | 'number' | 'figure' | 'mark';
  readonly start: number;
  readonly end: number;
  readonly classes: readonly string[];
  readonly value: number;
  /** For a drawn die, the line of its middle. */
  readonly line?: number;
}

export const is = (token: Token | undefined, ...classes: string[]): boolean =>
  token !== undefined && token.classes.some((name) => classes.includes(name));
export const has = (tokens: readonly Token[], ...classes: string[]): boolean =>
  tokens.some((token) => is(token, ...classes));
export const isWord = (token: Token | undefined): boolean => token?.kind === 'word';
export const isNumber = (token: Token | undefined): boolean => token?.kind === 'number';
export const isMark = (token: Token | undefined, marks: string): boolean =>
  token?.kind === 'mark' && marks.includes(token.text);

const TOKEN = anyOf('gu', [
  /(?<figure>\d+(?:[-/:]\d\d?[-/:]\d\d+|(?:,\d{3})+\b|(?:\.\d+)+|[dD]6\b))/u,
  /(?<odds>\(\d+:\d+\))/u,
  /(?<ordinal>\d+(?:st|nd|rd|th|ST|ND|RD|TH)\b)/u,
  /(?<number>(?:# ?|(?<=[:=] ?)-)?\d+|[⚀-⚅])/u,
  // A capital starts a new word, as in a variable's name or where a newline is missing.
  /(?<word>(?:\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|[\p{L}\p{M}]+)(?:'[a-zA-Z]{1,2}(?![a-z]))?)/u,
  /(?<picture>\p{Extended_Pictographic})/u,
  /'[sS]\b|(?<=\p{L})-(?=\p{L})|(?<=\d)-(?=\p{Ll})|[-=]+>+|(?<mark>[^\s_])\k<mark>*/u,
]);
const SPACED_OUT = /\b(?:[a-z] ){2,12}[a-z]\b/gi;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const NONE: readonly string[] = [];

/** "roled" and "rolled", "loose" and "lose" */
const squeezed = (word: string): string => word.replace(/(.)\1+/g, '$1');

type Index = Map<string, string[]>;

function indexOf(vocabularies: readonly Vocabulary[]): Index {
  const index: Index = new Map();
  for (const [name, words] of vocabularies.flatMap(Object.entries<string>))
    for (const word of words.split(/\s+/)) index.set(word, [...(index.get(word) ?? []), name]);
  return index;
}

/** Cuts lines into tokens, and gives each word its classes. */
export class Lexicon {
  readonly #exact: Index;
  readonly #misspelt: Index;

  constructor(private readonly vocabularies: readonly Vocabulary[]) {
    this.#exact = indexOf([COMMON_WORDS, ...vocabularies]);
    this.#misspelt = new Map(
      [...this.#exact].flatMap(([word, classes]) =>
        squeezed(word).length > 2 ? [[squeezed(word), classes]] : [],
      ),
    );
  }

  with(more: Vocabulary): Lexicon {
    return new Lexicon([...this.vocabularies, more]);
  }

  *tokensOf(line: string): Generator<Token> {
    const joined = line.replace(SPACED_OUT, (letters) => letters.replaceAll(' ', '').padEnd(letters.length));
    let held: Token | undefined;
    for (const found of joined.matchAll(TOKEN)) {
      const token = this.#tokenOf(found);
      if (!token) continue;
      const phrase = held && isWord(held) ? this.#phraseOf(held, token, found[0]) : undefined;
      if (held && !phrase) yield held;
      held = phrase ?? token;
    }
    if (held) yield held;
  }

  #tokenOf({ 0: written, index: start, groups = {} }: RegExpExecArray): Token | undefined {
    const token = (kind: Token['kind'], text: string, classes = NONE, value = 0): Token => ({
      text,
      kind,
      start,
      end: start + written.length,
      classes,
      value,
    });
    if (groups.figure ?? groups.odds ?? groups.ordinal) return token('figure', '_');
    if (groups.number && written >= '⚀')
      return token('number', '_', ['drawn'], written.charCodeAt(0) - 0x267f);
    if (groups.number && written[0] === '#') return token('number', '_', ['index'], Number(written.slice(1)));
    if (groups.number) return token('number', '_', NONE, Number(written));
    if (groups.mark)
      return token(
        'mark',
        written === '..' || written.startsWith('...') ? '…' : groups.mark,
        this.#exact.get(groups.mark),
      );
    if (!groups.word && !groups.picture) return written.endsWith('>') ? token('mark', '=') : undefined;
    const word = written.toLowerCase().replace(/'s$|'/, '');
    if (NUMBER_WORDS.includes(word)) return token('number', '_', ['spelt'], NUMBER_WORDS.indexOf(word));
    const text = word === 'an' ? 'a' : word;
    // A shorter one is as likely to be a word of another language, such as "los".
    const meant = text.length > 3 ? this.#misspelt.get(squeezed(text)) : undefined;
    return token('word', text, this.#exact.get(text) ?? meant);
  }

  #phraseOf(first: Token, second: Token, written: string): Token | undefined {
    const text = `${first.text}_${isNumber(second) ? written.replace(/^# ?|'s$/gi, '').toLowerCase() : second.text}`;
    const classes = this.#exact.get(text);
    return classes && { ...first, text, end: second.end, classes };
  }
}
