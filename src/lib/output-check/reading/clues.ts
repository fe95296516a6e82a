// What a slot's words, values and place suggest. A game's roles say what each clue is worth.
import { resultWordIn, type Slot, type Statement } from '../text/statements.ts';
import { has, is, isMark, isNumber, isWord, type Token } from '../text/tokens.ts';

export type Sign =
  | 'any'
  /** Of a number. */
  | 'bare'
  | 'leading'
  | 'drawn'
  | 'spelt'
  | 'label'
  | 'typed'
  | 'paused'
  | 'paired'
  | 'listed'
  | 'ascending'
  | 'equated'
  | 'advised'
  | 'fixed'
  | 'plural'
  | 'addend'
  | 'added'
  | 'supposed'
  | 'opening'
  | 'withResult'
  /** Of words. */
  | 'won'
  | 'lost'
  | 'cheer'
  | 'pity'
  | 'negated'
  | 'tally'
  | 'byStranger'
  | 'unaddressed'
  | 'beforeNumber'
  | 'foreign'
  | 'needless'
  | 'reply'
  | 'prompt'
  /** Of either. */
  | 'hedged'
  | 'prose';

export interface Clues {
  /** The classes of the nearest telling word before a number. */
  readonly before: readonly string[];
  /** Those of the other words close before it. For words, of all of them. */
  readonly near: readonly string[];
  /** Those of the word after it. */
  readonly after: readonly string[];
  /** Those of the two words after that. */
  readonly later: readonly string[];
  readonly signs: readonly Sign[];
}

const PROSE_WORDS = 12;
const NEAR_WORDS = 4;

const signsIn = (signs: Partial<Record<Sign, unknown>>): Sign[] =>
  (Object.keys(signs) as Sign[]).filter((sign) => signs[sign]);
const classesIn = (tokens: readonly Token[]): string[] => [
  ...new Set(tokens.flatMap(({ classes }) => classes)),
];
const isBreak = (token: Token): boolean =>
  isMark(token, ',;-|(') || ['so', 'but', 'because'].includes(token.text);
const lastPhrase = (tokens: readonly Token[]): readonly Token[] =>
  tokens.slice(tokens.findLastIndex(isBreak) + 1);
const firstPhrase = (tokens: readonly Token[]): readonly Token[] =>
  tokens.slice(0, tokens.findIndex(isBreak) >>> 0);
const isContent = (token: Token): boolean =>
  (isWord(token) || token.classes.length > 0) && !is(token, 'glue');
const isJoiner = (token: Token): boolean =>
  token.kind === 'mark' || ['a', 'and', 'plus'].includes(token.text);
/** Two numbers stand on one level unless `=`, `:` or a single bracket parts them. */
const isBalanced = (gap: readonly Token[]): boolean =>
  !gap.some((token) => isMark(token, '=:')) &&
  gap.filter((token) => isMark(token, '()[]{}')).length % 2 === 0;
/** A report comes to its point quickly. */
const isProse = ({ piece: { tokens } }: Statement, token: Token): boolean =>
  tokens.filter((other) => isWord(other) && other.start < token.start).length >= PROSE_WORDS ||
  tokens.filter(isWord).length >= 2.5 * PROSE_WORDS;

/** "If you roll", "Roll a 7", and the rest of such a sentence on the next line. */
function supposes(lead: readonly Token[], { tokens, previous }: Statement): boolean {
  const field = lead.slice(lead.findLastIndex((token) => isMark(token, ':…')) + 1);
  const phrase = lastPhrase(field);
  if (has(phrase, 'rolled') && !has(phrase, 'hedge')) return false;
  const orders = (words: readonly Token[]): boolean => {
    const at = words.findIndex(isWord);
    const [next, then] = tokens.slice(tokens.indexOf(words[at]) + 1);
    const advises = isNumber(next) && is(then, 'goOn', 'glue', 'hedge') && has(tokens, 'self', 'hedge');
    return (
      is(words[at], 'roll') &&
      (next?.text === 'a' || words[at].text === 'get' || advises) &&
      !has(tokens, 'rolled', 'sum')
    );
  };
  const above = previous?.tokens.filter((token) => !isMark(token, '*|#')) ?? [];
  const runsOn =
    !previous?.isPrompt &&
    has(above, 'hedge') &&
    (isMark(above.at(-1), ',') || is(above.at(-1), 'glue', 'self', 'hedge'));
  return (
    has(field, 'hedge') ||
    has(lead, 'suppose') ||
    lead.some(({ text }, i) => text === 'or' && isNumber(lead[i - 1])) ||
    orders(lead) ||
    orders(phrase) ||
    (runsOn && tokens.some(isWord))
  );
}

/** "Die 1:", "Roll #3", "2) Quit": a number that names a thing, and reports none. */
function isLabel({ statement: { tokens, headings, slots }, at = 0, values, id }: Slot): boolean {
  const [before, after] = [tokens[at - 1 - Number(isMark(tokens[at - 1], '.'))], tokens[at + 1]];
  const hasMore = tokens.slice(at + 1).some(isNumber);
  const countsUp = values.every((value, i) => value <= 2 || value === values[i - 1] + 1);
  if (headings) return slots[0].id === id && countsUp && !has(headings[0], 'die', 'drawn');
  if (
    is(tokens[at], 'index') ||
    (isMark(before, '[') && is(tokens[at - 2], 'die') && isMark(tokens[at + 2], ':='))
  )
    return true;
  if (tokens.slice(0, at).every((token) => token.kind === 'mark')) {
    const isItem =
      isWord(tokens.slice(at + 1).find((token) => token.kind !== 'mark')) && isMark(after, '.):]');
    return isItem || (countsUp && at === 0 && isMark(after, '.):') && tokens.length > 2);
  }
  const isGlued = before.end === tokens[at].start;
  if (is(before, 'die') && isGlued) return values.every((value) => value <= 2);
  const numbersDice =
    values.length > 1 && values[0] <= 1 && values.every((value, i) => value === values[0] + (i % 2));
  if (is(before, 'die') && (numbersDice || is(tokens[at + 2], 'die')))
    return values.every((value) => value <= 2);
  if (!is(before, 'label') || isNumber(after) || isMark(after, '+&') || after?.text === 'and') return false;
  if (is(before, 'die'))
    return (
      values.every((value) => value <= 2) &&
      !isMark(after, ',') &&
      (hasMore || isMark(after, ':=…') || isWord(after))
    );
  if (!is(before, 'roll', 'value') && (tokens.find(isWord) === before || isGlued)) return true;
  const steps =
    values.length > 1 && values.every((value, i) => i === 0 || value <= 2 || value === values[i - 1] + 1);
  return (
    (hasMore && isMark(after, ':=)-…') && !is(tokens[at - 2], 'self')) ||
    values[0] <= 1 ||
    (steps && (hasMore || values[0] <= 2))
  );
}

/** Where the numbers from `i` on are two dice and their sum in most printings, the indexes of all three. */
function sumAt(slots: readonly Slot[], i: number): { addends: number[]; total: number } | undefined {
  const orders = [
    { addends: [i, i + 1], total: i + 2 },
    { addends: [i + 1, i + 2], total: i },
  ];
  return (
    slots[i + 2] &&
    orders.find(({ addends: [a, b], total }) => {
      const right = slots[total].values.filter(
        (sum, row) => sum === slots[a].values[row] + slots[b].values[row],
      );
      return right.length * 2 > slots[total].values.length;
    })
  );
}

/** The clues for each number of a statement. `telling` has the classes that say what a number is. */
export function numberClues(statement: Statement, telling: ReadonlySet<string>): Clues[] {
  const { tokens, piece, previous, headings } = statement;
  const slots = statement.slots.slice(0, -1);
  const labels = slots.map(isLabel);
  const reports = slots.filter((_, i) => !labels[i]);
  const tells = (token: Token): boolean => token.classes.some((name) => telling.has(name));
  const between = (from?: Slot, to?: Slot): readonly Token[] => tokens.slice((from?.at ?? -1) + 1, to?.at);
  const joins = (i: number): boolean =>
    i > 0 &&
    i < slots.length &&
    !labels[i - 1] &&
    !labels[i] &&
    between(slots[i - 1], slots[i]).every(isJoiner) &&
    isBalanced(between(slots[i - 1], slots[i]));
  const isBare = !piece.tokens.some(isWord);
  const isLed =
    isBare &&
    previous &&
    !previous.isPrompt &&
    (isMark(previous.tokens.at(-1), ':=…') || is(previous.tokens.at(-1), 'glue', 'rolled'));
  const all = reports.flatMap(({ values }) => values.slice(0, reports.length > 1 ? 1 : 6));
  const isFixed =
    reports.length > 1 ? reports.every(({ values }) => new Set(values).size === 1) : has(tokens, 'listed');
  const isAscending =
    isFixed &&
    !tokens.some((token) => isMark(token, '+=')) &&
    all.length > 2 &&
    all.every((value, i) => i === 0 || value > all[i - 1]) &&
    (all.length > 3 || all[0] + all[1] !== all[2]);
  const countsDown = isFixed && all.join() === '3,2,1' && !tokens.some((token) => isMark(token, '+=()'));
  const sums = slots.flatMap((_, i) => sumAt(slots, i) ?? []);
  let words: readonly Token[] = isLed ? previous.tokens : [];

  return slots.map((slot, i): Clues => {
    const at = slot.at ?? 0;
    const [gap, rest] = [between(slots[i - 1], slot), between(slot, slots[i + 1])];
    const inherits = labels[i - 1] || gap.every((token) => !isContent(token) || isJoiner(token));
    // Words in brackets bear on nothing after them.
    if (isMark(gap[0], ')')) words = words.slice(0, words.findLastIndex((token) => isMark(token, '(')) >>> 0);
    words = headings?.[i] ?? (inherits ? [...words, ...gap] : gap);
    const near = words.filter(isContent).slice(-NEAR_WORDS);
    // A vague word gives way to a firmer one, as in "key value".
    const nearest = near.findLast((token) => tells(token) && !is(token, 'value')) ?? near.findLast(tells);
    const next = rest.find((token) => isContent(token) && token.text !== 'becomes');
    // In "sum: 7 games: 3" the next word is the next number's.
    const isNext = next && !firstPhrase(rest).includes(next) && i + 1 < slots.length;
    const labelsNext =
      i + 1 < slots.length &&
      (isMark(gap.at(-1), ':=') ||
        isMark(rest.at(-1), ':=') ||
        ['is', 'of', next?.text].includes(rest.at(-1)?.text));
    const isOurs = !isNext && (!labelsNext || (is(next, 'unit', 'money') && !isMark(rest.at(-1), ':=')));
    const opensPiece = piece.tokens.find((token) => token.kind !== 'mark') === tokens[at];
    const answers =
      opensPiece &&
      piece.tokens.filter(isNumber).length === 1 &&
      (previous?.isPrompt || (isBare && previous?.awaitsNumber));
    const isPaused = answers && has(previous.tokens, 'pause');
    const offered = tokens.slice(at + 1).find((token) => isWord(token) && token.text !== 'a')?.text === 'or';
    const fromRest =
      has(firstPhrase(tokens.slice(at + 1, at + 6)), 'hedge') && !is(nearest, 'rolled', 'sum', 'die');
    const denied = has(gap.slice(gap.findLastIndex((token) => token.kind === 'mark') + 1).slice(-3), 'not');
    const hedged =
      supposes(tokens.slice(0, at), statement) ||
      offered ||
      fromRest ||
      denied ||
      (tokens[at - 1]?.text === 'a' && tokens[at - 2]?.text.endsWith('ing'));
    const isListed =
      is(tokens[at], 'listed') ||
      (joins(i) && (joins(i - 1) || joins(i + 1))) ||
      (joins(i + 1) && joins(i + 2));
    const isPlural =
      is(nearest, 'unit') &&
      is(nearest, 'roll') &&
      !near.some((token) => token !== nearest && !is(token, 'count'));
    const isOption =
      (piece.isPrompt || previous?.isPrompt) && (is(next, 'option') || is(near.at(-1), 'option'));
    return {
      before: nearest?.classes ?? [],
      near: classesIn(lastPhrase(words).filter((token) => token !== nearest && near.includes(token))),
      later: isOurs ? classesIn(firstPhrase(rest).filter(isContent).slice(1, 3)) : [],
      after:
        next && isOurs && !isMark(rest[0], '=')
          ? rest[0] === next
            ? next.classes
            : next.classes.filter((name) => telling.has(name) && name !== 'money' && name !== 'count')
          : [],
      signs: signsIn({
        any: true,
        bare: !nearest && isBare,
        leading: !isBare && !tokens.slice(0, at).some(isWord),
        drawn: is(tokens[at], 'drawn'),
        spelt: is(tokens[at], 'spelt'),
        label: labels[i],
        typed:
          (answers && !isPaused) ||
          isOption ||
          (piece.isPrompt && !is(nearest, 'rolled') && !(nearest && isMark(gap.at(-1), ':='))),
        paused: isPaused,
        paired:
          (!isPlural &&
            !isListed &&
            (joins(i) || joins(i + 1)) &&
            (nearest ||
              reports.every(({ values }) => values[0] < 7) ||
              tokens.some((token) => token.text === 'and' || isMark(token, '+&')))) ||
          (reports.length === 2 && labels.includes(true) && labels[i - 1] && labels[0] && labels[2]),
        listed: isListed,
        fixed: slot.values.length > 2 && new Set(slot.values).size === 1,
        plural: isPlural && !isListed && !joins(i) && !joins(i + 1),
        addend: !isPlural && sums.some(({ addends }) => addends.includes(i)),
        added: !isPlural && sums.some(({ total }) => total === i),
        ascending: isAscending || countsDown,
        equated: i > 0 && !labels[i - 1] && isMark(gap.at(-1), '=') && !gap.some(tells),
        // A number that varies in "Do not roll 8" is one that the program keeps.
        advised: hedged && new Set(slot.values).size > 1,
        withResult: has(piece.tokens, 'win', 'lose'),
        hedged,
        supposed: hedged && has(tokens.slice(0, at), 'suppose'),
        prose: isProse(statement, tokens[at]),
      }),
    };
  });
}

/** Words alone say who won: the rules are never asked. `rollers` are the names of those who roll. */
export function wordClues(
  statement: Statement,
  telling: ReadonlySet<string>,
  rollers: ReadonlySet<string>,
): Clues {
  const { tokens, piece, previous } = statement;
  const word = resultWordIn(tokens);
  const words = tokens.filter(isWord);
  const clues = (signs: Partial<Record<Sign, unknown>>): Clues => ({
    before: [],
    near: classesIn(tokens),
    after: reply ? words[words.length - 1].classes : [],
    later: [],
    signs: signsIn({
      any: true,
      prose: isProse(statement, word ?? tokens[0]),
      prompt: piece.isPrompt,
      ...signs,
    }),
  });
  const reply =
    previous?.isPrompt &&
    words.length > 0 &&
    words.at(-1) === piece.tokens.at(-1) &&
    words.filter(({ start }) => start > (tokens.findLast((token) => isMark(token, ':)]'))?.start ?? -1))
      .length === 1;
  if (!word)
    return clues({
      reply,
      hedged: has(tokens, 'hedge'),
      foreign:
        words.some((token) => token.classes.length === 0 || is(token, 'rival')) &&
        !has(tokens, 'pause', 'goOn', 'close') &&
        !tokens.some((token) => !is(token, 'money') && is(token, ...telling)),
    });

  const at = tokens.indexOf(word);
  const [lead, tail] = [tokens.slice(0, at), firstPhrase(tokens.slice(at + 1))];
  const isSide = (token: Token): boolean => is(token, 'self', 'rival', 'one', 'two');
  const subject =
    lead.findLast(isSide) ??
    (isMark(tail[0], ':=') || ['is', 'was', 'for'].includes(tail[0]?.text) ? tail.find(isSide) : undefined);
  const isFirm = is(word, 'win', 'lose');
  const negated =
    has(
      lead.slice(lead.findLastIndex((token) => is(token, 'self') || token.kind === 'mark') + 1).slice(-3),
      'not',
    ) || has(tail.slice(0, 2), 'false', 'not');
  const isRivals = isFirm && is(subject, 'rival') && !is(subject, 'one', 'two');
  const isGood = (is(word, 'win', 'cheer') !== isRivals) !== negated;
  const name = lastPhrase(lead).findLast((token) => !is(token, 'glue'));
  const isStranger =
    !subject && /^(wins|won|lo+ses|lost)$/.test(word.text) && isWord(name) && name?.classes.length === 0;
  // "Come back and win"
  const isUrged =
    /^(win|lo+se)$/.test(word.text) &&
    words.length > 4 &&
    !has(lead.slice(-2), 'self') &&
    !has(lead, 'rolled', 'roll') &&
    !isMark(lead.at(-1), ':=,-');
  const isPaid = has(tail.slice(0, 4), 'money');
  const counts =
    isNumber(tail.find((token) => token.kind !== 'mark')) && !isPaid && (!subject || isMark(tail[0], ':='));
  const isBoth = has(tokens, 'win') && has(tokens, 'lose') && !has(tokens, 'rival', 'one', 'two');
  // "Sam wins" is a loss if Sam is the house.
  const byStranger = isFirm && name && !rollers.has(name.text) && (isStranger || name.text === 'i');
  return clues({
    won: isFirm && isGood && !byStranger,
    lost: isFirm && !isGood && !byStranger,
    cheer: !isFirm && isGood,
    pity: !isFirm && !isGood && !has(tokens, 'close'),
    negated,
    hedged:
      supposes(
        lead.filter(({ text }) => text !== 'or'),
        statement,
      ) ||
      has(tail, 'hedge') ||
      isBoth ||
      (negated && has(piece.tokens, 'goOn')) ||
      isMark(tail.at(-1), '?'),
    tally:
      counts ||
      (tokens.some(isNumber) && has([...lastPhrase(lead), ...tail], 'count') && !has(tail, 'after')),
    byStranger,
    unaddressed: /^(wins|lo+ses)$/.test(word.text) ? !subject && isNumber(lead.at(-1)) : isUrged,
    beforeNumber: piece.tokens
      .slice(piece.tokens.indexOf(word))
      .some((token, i, rest) => isNumber(token) && has(rest.slice(0, i), 'rolled', 'sum', 'die')),
  });
}
