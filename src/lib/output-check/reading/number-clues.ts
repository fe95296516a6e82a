import type { Slot, Statement } from '../text/statements.ts';
import { has, is, isMark, isNumber, isWord, type Token } from '../text/tokens.ts';
import { isLabel } from './labels.ts';
import {
  classesIn,
  firstPhrase,
  isContent,
  isDenied,
  isInProse,
  lastPhrase,
  says,
  signsOf,
  supposes,
  type Clues,
} from './phrases.ts';

type Tokens = readonly Token[];

/** One number of a statement, with what stands around it. */
interface Place extends Slot {
  readonly token: Token;
  /** The statement's tokens before it, those since the last number, and those up to the next. */
  readonly lead: Tokens;
  readonly gap: Tokens;
  readonly rest: Tokens;
  readonly isLabel: boolean;
  /** How many numbers it is joined with, itself included, as in "3 and 4". */
  joined: number;
  /** The words that speak of it, and the nearest of them that says what a number is. */
  words: Tokens;
  nearest?: Token;
  /** Its part in a sum that is right in most printings. */
  part?: 'addend' | 'total';
  /** The statement's numbers that are not labels. */
  reports: readonly Place[];
}

const NEAR_WORDS = 4;

const isJoiner = (token: Token): boolean => token.kind === 'mark' || says(token, 'a', 'and', 'plus');
const varies = ({ values }: Slot): boolean => values.some((value) => value !== values[0]);
const isBare = ({ piece }: Statement): boolean => !piece.tokens.some(isWord);
const isListed = ({ token, joined }: Place): boolean => is(token, 'listed') || joined > 2;
const nextWord = ({ rest }: Place): Token | undefined =>
  rest.find((token) => isContent(token) && !says(token, 'becomes'));

/** "Rolls:" heads a list or a count, where "Player rolls" does not. */
const followsPlural = ({ nearest, words }: Place): boolean =>
  is(nearest, 'unit') &&
  is(nearest, 'roll') &&
  words.every((token) => token === nearest || !isContent(token) || is(token, 'count'));

/** It stands alone at the start of what follows a prompt. */
function replies({ statement, token }: Place): boolean {
  const { piece, previous } = statement;
  const isAlone =
    piece.tokens.find(({ kind }) => kind !== 'mark') === token && piece.tokens.filter(isNumber).length === 1;
  return isAlone && Boolean(isBare(statement) ? previous?.awaitsNumber : previous?.isPrompt);
}
const followsPause = (place: Place): boolean =>
  replies(place) && has(place.statement.previous?.tokens ?? [], 'pause');

function isTyped(place: Place): boolean {
  const { statement, nearest, gap, words } = place;
  const isOption = is(nextWord(place), 'option') || is(words.findLast(isContent), 'option');
  if (isOption && (statement.piece.isPrompt || statement.previous?.isPrompt)) return true;
  // With piped input, a prompt can share its line with a report.
  const isReported = is(nearest, 'rolled') || (nearest && isMark(gap.at(-1), ':='));
  return (replies(place) && !followsPause(place)) || (statement.piece.isPrompt && !isReported);
}

/** "rolling a 7" */
const isMeans = (lead: Tokens): boolean =>
  says(lead.at(-1), 'a') && Boolean(lead.at(-2)?.text.endsWith('ing'));

function isHedged({ statement, lead, gap, nearest }: Place): boolean {
  const after = statement.tokens.slice(lead.length + 1);
  const isOneOfSeveral = says(
    after.find((token) => isWord(token) && !says(token, 'a')),
    'or',
  );
  const isHedgedAfter = has(firstPhrase(after.slice(0, 5)), 'hedge') && !is(nearest, 'rolled', 'sum', 'die');
  return (
    supposes(lead, statement) ||
    isDenied(gap) ||
    isOneOfSeveral ||
    isHedgedAfter ||
    (isMeans(lead) && !says(lead.at(-3), 'by'))
  );
}

function isPaired(place: Place): boolean {
  const { statement, reports, nearest } = place;
  // "Toss 1: 5, Toss 2: 6"
  if (reports.length === 2 && statement.slots.length === 5)
    return !place.isLabel && reports.every(({ id }, i) => id === statement.slots[2 * i + 1].id);
  // With nothing but a space between them, 5 and 7 are likelier to be two rolls.
  const isLinked = nearest ?? statement.tokens.some((token) => says(token, 'and') || isMark(token, '+&'));
  return (
    place.joined === 2 &&
    !followsPlural(place) &&
    Boolean(isLinked || reports.every(({ values }) => values[0] < 7))
  );
}

/** "2, 3, 12" and "3, 2, 1" are the program's own words. */
function isRecited({ statement: { tokens }, reports, token, values }: Place): boolean {
  if (reports.length > 1 ? reports.some(varies) : !is(token, 'listed')) return false;
  const all = reports.length > 1 ? reports.map((other) => other.values[0]) : values.slice(0, 6);
  if (all.length < 3 || tokens.some((other) => isMark(other, '+='))) return false;
  if (all.join() === '3,2,1') return !tokens.some((other) => isMark(other, '('));
  return (
    all.every((value, i) => i === 0 || value > all[i - 1]) && (all.length > 3 || all[0] + all[1] !== all[2])
  );
}

const SIGNS = {
  any: (): boolean => true,
  bare: ({ statement, nearest }): boolean => !nearest && isBare(statement),
  /** No word comes before it, but some come after. */
  leading: ({ statement, lead }): boolean =>
    !isBare(statement) && lead.every((token) => !isWord(token) || isJoiner(token)),
  drawn: ({ token }): boolean => is(token, 'drawn'),
  spelt: ({ token }): boolean => is(token, 'spelt'),
  label: (place): boolean => place.isLabel,
  typed: isTyped,
  paused: followsPause,
  paired: isPaired,
  listed: isListed,
  recited: isRecited,
  /** A table of the sums, from the least up. */
  sorted: ({ values, statement }): boolean => {
    const rows = statement.headings ? 3 : 5;
    return (
      values.length >= rows && values[0] <= 2 && values.slice(1, rows).every((value, i) => value > values[i])
    );
  },
  plural: (place): boolean => followsPlural(place) && place.joined === 1 && !isListed(place),
  fixed: (place): boolean => place.values.length > 2 && !varies(place),
  addend: (place): boolean => place.part === 'addend' && !followsPlural(place),
  added: (place): boolean => place.part === 'total' && !followsPlural(place),
  equated: (place): boolean =>
    place !== place.reports[0] &&
    place.gap.length === 1 &&
    isMark(place.gap[0], '=') &&
    !place.statement.headings,
  withResult: ({ statement, reports, token }): boolean =>
    reports.length === 1 && !is(token, 'listed') && has(statement.piece.tokens, 'win', 'lose'),
  hedged: isHedged,
  /** "You win by rolling a 7" may be a rule, or the only word of a roll. */
  means: ({ lead }): boolean => isMeans(lead) && says(lead.at(-3), 'by'),
  supposed: (place): boolean => has(place.lead, 'suppose') && isHedged(place),
  /** A number that varies in "Do not roll 8" is one that the program keeps. */
  advised: (place): boolean => varies(place) && isHedged(place),
  prose: ({ statement, token }): boolean => isInProse(statement, token),
} satisfies Record<string, (place: Place) => boolean>;

export type NumberSign = keyof typeof SIGNS;

function placesIn({ tokens, slots }: Statement): Place[] {
  const places = slots.slice(0, -1).map((slot, i): Place => {
    const at = slot.at ?? 0;
    const [gap, rest] = [
      tokens.slice((slots[i - 1]?.at ?? -1) + 1, at),
      tokens.slice(at + 1, slots[i + 1].at),
    ];
    return {
      ...slot,
      token: tokens[at],
      lead: tokens.slice(0, at),
      gap,
      rest,
      isLabel: isLabel(slot),
      joined: 1,
      words: gap,
      reports: [],
    };
  });
  const reports = places.filter((place) => !place.isLabel);
  let run: Place[] = [];
  places.forEach((place, i) => {
    const { gap } = place;
    const isLevel =
      !gap.some((token) => isMark(token, '=:')) &&
      gap.filter((token) => isMark(token, '()[]{}')).length % 2 === 0;
    run =
      !place.isLabel && places[i - 1]?.isLabel === false && gap.every(isJoiner) && isLevel
        ? [...run, place]
        : [place];
    for (const other of run) other.joined = run.length;
    place.reports = reports;
  });
  return places;
}

function findSums(places: readonly Place[]): void {
  for (let i = 2; i < places.length; i++) {
    const [first, second, third] = places.slice(i - 2, i + 1);
    for (const [a, b, total] of [
      [first, second, third],
      [second, third, first],
    ]) {
      const right = total.values.filter((sum, row) => sum > 1 && sum === a.values[row] + b.values[row]);
      if (right.length * 2 > total.values.length)
        [a.part, b.part, total.part] = ['addend', 'addend', 'total'];
    }
  }
}

/** Gives each number the words before it. One with none of its own shares those of the number or line before. */
function findWords(statement: Statement, places: readonly Place[], tells: (token: Token) => boolean): void {
  const { previous, headings } = statement;
  const last = previous?.tokens.at(-1);
  const isLed =
    isBare(statement) && !previous?.isPrompt && (isMark(last, ':=…') || is(last, 'glue', 'rolled'));
  let words: Tokens = isLed && previous ? previous.tokens : [];
  places.forEach((place, i) => {
    const { gap } = place;
    // Words in brackets bear on nothing after them.
    if (isMark(gap[0], ')')) words = words.slice(0, words.findLastIndex((token) => isMark(token, '(')) >>> 0);
    const shares = places[i - 1]?.isLabel || gap.every((token) => !isContent(token) || isJoiner(token));
    place.words = words = headings?.[i] ?? (shares ? [...words, ...gap] : gap);
    const near = words.filter(isContent).slice(-NEAR_WORDS);
    // A vague word gives way to a firmer one, as in "key value".
    place.nearest = near.findLast((token) => tells(token) && !is(token, 'value')) ?? near.findLast(tells);
  });
}

/** The words after a number, unless they are the next number's, as in "sum: 7 games: 3". */
function wordsAfter(
  place: Place,
  isLast: boolean,
  telling: ReadonlySet<string>,
): Pick<Clues, 'after' | 'later'> {
  const { gap, rest } = place;
  const next = nextWord(place);
  if (!next || isMark(rest[0], '=') || (place.isLabel && !isLast)) return {};
  const opensField = isMark(rest.at(-1), ':=');
  const leadsOn = isMark(gap.at(-1), ':=') || opensField || says(rest.at(-1), 'is', 'of', next.text);
  const isUnit = is(next, 'unit', 'money') && !(opensField && isMark(gap.at(-1), ':='));
  if (!isLast && (!firstPhrase(rest).includes(next) || (leadsOn && !isUnit))) return {};
  // A unit stands straight after its number.
  const bears = (name: string): boolean =>
    rest[0] === next || (telling.has(name) && name !== 'money' && name !== 'count');
  return {
    after: next.classes.filter(bears),
    later: classesIn(firstPhrase(rest).filter(isContent).slice(1, 3)),
  };
}

/** The clues for each number of a statement. `telling` has the classes that say what a number is. */
export function numberClues(statement: Statement, telling: ReadonlySet<string>): Clues<NumberSign>[] {
  const places = placesIn(statement);
  // A label may be a die after all, unless there are numbers enough without it.
  findSums(places[0]?.reports.length > 1 ? places[0].reports : places);
  findWords(statement, places, (token) => token.classes.some((name) => telling.has(name)));
  return places.map((place, i) => {
    const { words, nearest } = place;
    const near = words.filter(isContent).slice(-NEAR_WORDS);
    return {
      before: nearest?.classes,
      near: classesIn(lastPhrase(words).filter((token) => token !== nearest && near.includes(token))),
      ...wordsAfter(place, i === places.length - 1, telling),
      signs: signsOf<NumberSign, Place>(SIGNS, place),
    };
  });
}
