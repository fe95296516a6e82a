// Words alone say who won: the rules are never asked.
import { resultWordIn, type Statement } from '../text/statements.ts';
import { has, is, isMark, isNumber, isWord, type Token } from '../text/tokens.ts';
import {
  classesIn,
  firstPhrase,
  isDenied,
  isInProse,
  lastPhrase,
  says,
  signsOf,
  supposes,
  type Clues,
} from './phrases.ts';

/** A word of winning or losing, with what stands around it. */
interface Claim {
  readonly statement: Statement;
  readonly word: Token;
  /** The tokens before it, and the rest of its phrase. */
  readonly lead: readonly Token[];
  readonly tail: readonly Token[];
  readonly subject?: Token;
  /** "Sam wins" is a loss if Sam is the house. */
  readonly isByStranger: boolean;
}

const isFirm = ({ word }: Claim): boolean => is(word, 'win', 'lose');
const isNegated = ({ lead, tail }: Claim): boolean => isDenied(lead) || has(tail.slice(0, 2), 'false', 'not');

/** For the player, or for the one whom it names. */
function isGood(claim: Claim): boolean {
  const isRivals = isFirm(claim) && is(claim.subject, 'rival') && !is(claim.subject, 'one', 'two');
  return (is(claim.word, 'win', 'cheer') !== isRivals) !== isNegated(claim);
}

function isHedged(claim: Claim): boolean {
  const { statement, lead, tail } = claim;
  const { tokens, piece } = statement;
  const namesBoth = has(tokens, 'win') && has(tokens, 'lose') && !has(tokens, 'rival', 'one', 'two');
  const isNotYet = isNegated(claim) && has(piece.tokens, 'goOn');
  const isSupposed = supposes(
    lead.filter((token) => !says(token, 'or')),
    statement,
  );
  return isSupposed || has(tail, 'hedge') || namesBoth || isNotYet || isMark(tail.at(-1), '?');
}

/** "Wins: 3", "You won 2 of 5 games" */
function isTally({ statement, lead, tail, subject }: Claim): boolean {
  const isCounted = isNumber(tail.find(({ kind }) => kind !== 'mark')) && !has(tail.slice(0, 4), 'money');
  if (isCounted && (!subject || isMark(tail[0], ':='))) return true;
  return (
    statement.tokens.some(isNumber) && has([...lastPhrase(lead), ...tail], 'count') && !has(tail, 'after')
  );
}

/** "A 7 wins", "Come back and win" */
function isUnaddressed({ statement, word, lead, subject }: Claim): boolean {
  if (/^(wins|lo+ses)$/.test(word.text)) return !subject && isNumber(lead.at(-1));
  const isTold =
    (has(lead.slice(-3), 'self') && !says(lead.at(-1), 'and')) ||
    has(lead, 'rolled', 'roll', 'key', 'point') ||
    isMark(lead.at(-1), ':=,-');
  return /^(win|lo+se)$/.test(word.text) && statement.tokens.filter(isWord).length > 4 && !isTold;
}

const CLAIM_SIGNS = {
  won: (claim): boolean => isFirm(claim) && !claim.isByStranger && isGood(claim),
  lost: (claim): boolean => isFirm(claim) && !claim.isByStranger && !isGood(claim),
  cheer: (claim): boolean => !isFirm(claim) && isGood(claim),
  pity: (claim): boolean => !isFirm(claim) && !isGood(claim) && !has(claim.statement.tokens, 'close'),
  outright: (claim): boolean =>
    isFirm(claim) &&
    claim.subject !== undefined &&
    claim.statement.tokens.filter(({ kind }) => kind !== 'mark').length <= 3,
  byStranger: ({ isByStranger }): boolean => isByStranger,
  negated: isNegated,
  hedged: isHedged,
  tally: isTally,
  unaddressed: isUnaddressed,
  /** Its line goes on to give the roll. */
  beforeRoll: ({ statement: { piece }, word }): boolean => {
    const rest = piece.tokens.slice(piece.tokens.indexOf(word));
    return has(rest.slice(0, rest.findLastIndex(isNumber) + 1), 'rolled', 'sum', 'die');
  },
} satisfies Record<string, (claim: Claim) => boolean>;

export type WordSign =
  keyof typeof CLAIM_SIGNS | 'any' | 'prose' | 'prompt' | 'reply' | 'foreign' | 'numbered';

function claimOf(statement: Statement, word: Token, rollers: ReadonlySet<string>): Claim {
  const at = statement.tokens.indexOf(word);
  const [lead, tail] = [statement.tokens.slice(0, at), firstPhrase(statement.tokens.slice(at + 1))];
  const isSide = (token: Token): boolean => is(token, 'self', 'rival', 'one', 'two');
  const namesAfter = isMark(tail[0], ':=') || says(tail[0], 'is', 'was', 'for');
  const subject = lead.findLast(isSide) ?? (namesAfter ? tail.find(isSide) : undefined);
  const name = lastPhrase(lead).findLast((token) => !is(token, 'glue'));
  const isUnknown =
    !subject && /^(wins|won|lo+ses|lost)$/.test(word.text) && isWord(name) && name?.classes.length === 0;
  const isByStranger =
    is(word, 'win', 'lose') && (isUnknown || says(name, 'i')) && !rollers.has(name?.text ?? '');
  return { statement, word, lead, tail, subject, isByStranger };
}

/** It has words that we lack, and none that says what else it is about. */
function isForeign({ tokens }: Statement, telling: ReadonlySet<string>): boolean {
  const isExplained = (token: Token): boolean =>
    !is(token, 'money') && is(token, 'pause', 'goOn', 'close', ...telling);
  return (
    tokens.some((token) => isWord(token) && (token.classes.length === 0 || is(token, 'rival'))) &&
    !tokens.some(isExplained)
  );
}

/** `rollers` are the names of those who are said to roll. */
export function wordClues(
  statement: Statement,
  telling: ReadonlySet<string>,
  rollers: ReadonlySet<string>,
): Clues<WordSign> {
  const { tokens, piece, previous } = statement;
  const word = resultWordIn(tokens);
  const words = piece.tokens.filter(isWord);
  const isReply = Boolean(previous?.isPrompt) && words.length === 1 && words[0] === piece.tokens.at(-1);
  const signs: WordSign[] = word ? signsOf(CLAIM_SIGNS, claimOf(statement, word, rollers)) : [];
  if (isInProse(statement, word ?? tokens[0])) signs.push('prose');
  if (piece.isPrompt) signs.push('prompt');
  if (!word && isReply) signs.push('reply');
  if (!word && isForeign(statement, telling)) signs.push('foreign');
  if (!word && tokens.some(isNumber)) signs.push('numbered');
  if (!word && has(tokens, 'hedge')) signs.push('hedged');
  const asked = (...replies: string[]): string[] =>
    isReply && says(words[0], ...replies) ? classesIn(previous?.tokens ?? []) : [];
  return {
    near: classesIn(tokens),
    after: isReply ? words[0].classes : [],
    later: piece.tokens.some(isNumber)
      ? []
      : classesIn(piece.tokens.filter((token) => !tokens.includes(token))),
    granted: asked('y', 'yes'),
    refused: asked('n', 'no'),
    signs: ['any', ...signs],
  };
}
