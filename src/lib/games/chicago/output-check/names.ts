import { is, isMark, isNumber, isWord, type Token } from '../../../output-check/text/tokens.ts';
import type { Vocabulary } from '../../../output-check/text/vocabulary.ts';
import { PLAYER_NAMES } from '../narration.ts';
import { LEXICON } from './roles.ts';

export type Names = readonly string[];

const LINES_SEARCHED = 200;
const FEWEST_TURNS = 4;

/** Whoever opens a line by taking a turn, as in "Red rolls", "Ana's turn" or "CPU: 2 3". */
function takerIn(tokens: readonly Token[]): Token | undefined {
  const [name, next, ...rest] = tokens.slice(
    tokens.findIndex((token) => (isWord(token) && !is(token, 'glue')) || token.text === 'your'),
  );
  const verb = is(next, 'glue') ? rest[0] : next;
  const takesTurn =
    is(verb, 'turn', 'roll', 'rolled') || (isMark(next, ':') && rest.filter(isNumber).length > 1);
  const isName = isWord(name) && (name.classes.length === 0 || /^your?$/.test(name.text));
  return takesTurn && isName ? name : undefined;
}

/** What the program calls its players, and any words for them that the vocabulary lacks. */
export function namesIn(lines: readonly string[]): { shown: Names; words?: Vocabulary } {
  const numbered: string[] = [...PLAYER_NAMES];
  const takers: string[] = [];
  for (const line of lines.slice(0, LINES_SEARCHED).reverse()) {
    const tokens = [...LEXICON.tokensOf(line.slice(0, 80))];
    const written = ({ start, end }: Token): string =>
      line.slice(start, end).replace(/'s$|(?<=you)r$|(?<=one|two)s$/i, '');
    for (const token of tokens)
      if (is(token, 'one', 'two') && /^(player|team|p)_/.test(token.text))
        numbered[is(token, 'one') ? 0 : 1] = written(token);
    const taker = takerIn(tokens);
    if (taker && written(taker) !== takers[0]) takers.unshift(written(taker));
  }
  const alternate =
    takers.length >= FEWEST_TURNS && takers.slice(0, 6).every((name, i) => name === takers[i % 2]);
  if (!alternate) return { shown: numbered };
  const [one, two] = takers.map((name) => name.toLowerCase().replace(/^you$/, 'you your'));
  return { shown: takers.slice(0, 2), words: { one, two } };
}
