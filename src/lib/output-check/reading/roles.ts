import type { Mark } from '../report.ts';
import type { Slot, Statement } from '../text/statements.ts';
import { is, isWord } from '../text/tokens.ts';
import { numberClues, wordClues, type Clues, type Sign } from './clues.ts';

type Weights<Clue extends string = string> = Readonly<Partial<Record<Clue, number>>>;

/** What each clue adds to the log-odds of a role, against the slot meaning nothing. */
export interface Cues {
  readonly before?: Weights;
  readonly near?: Weights;
  readonly after?: Weights;
  readonly later?: Weights;
  readonly signs?: Weights<Sign>;
}

/** Something that a slot can mean in a game. */
export interface Role {
  /** As a question puts it: "one die", or for words "you won". */
  readonly meaning: string;
  readonly mark?: readonly [Mark['role'], label: string];
  /** The largest number that usually has it. Absent for a role of words. */
  readonly most?: number;
  /** They are added together. */
  readonly cues: readonly Cues[];
  /** A question offers it only if a plausible reading uses it. */
  readonly isRare?: boolean;
}

export type Roles = Readonly<Record<string, Role>>;

/** A role that a slot may have, or none. */
export interface Option {
  readonly role?: string;
  readonly evidence: number;
}

export interface Choice {
  readonly slot: Slot;
  readonly clues: Clues;
  readonly options: readonly Option[];
}

/** What marks a number as no report of the game. */
export const NOT_PLAY: Cues = {
  before: { money: -7, count: -6, ask: -6 },
  near: { money: -4, count: -4 },
  after: { money: -9, count: -9, unit: -9 },
  signs: {
    any: -2,
    label: -10,
    typed: -6,
    paused: -2,
    hedged: -8,
    supposed: -4,
    spelt: -1.5,
    prose: -4,
    ascending: -7,
    opening: -2.5,
  },
};

const FACE: Cues = {
  before: { die: 7, rolled: 6, roll: 5, value: 3, sum: -1 },
  near: { sum: -4 },
  after: { rolled: 3, die: 4 },
  signs: { bare: 3, leading: 1.5, drawn: 7, paired: 2, equated: -4, listed: -2, fixed: -2, addend: 3 },
};
export const SUM_OF_DICE: Cues = {
  before: { sum: 8, rolled: 8, roll: 7, die: 5, oneDie: -2, value: 3.5 },
  near: { sum: 2, oneDie: -2 },
  after: { sum: 4, rolled: 5 },
  signs: {
    bare: 3,
    leading: 2,
    drawn: -6,
    paired: -4,
    equated: 2,
    withResult: -1.5,
    fixed: -2,
    plural: -4.5,
    added: 3,
  },
};

/** The roles of the numbers in a roll. `gatherRolls` puts them together. */
export const diceRoles = (others: Cues): Roles => ({
  die: { meaning: 'one die', mark: ['die', 'die'], most: 7, cues: [NOT_PLAY, FACE, others] },
  dieAgain: {
    meaning: 'a die that was shown already',
    mark: ['die', 'same die'],
    most: 7,
    cues: [NOT_PLAY, FACE, others, { signs: { any: -1.5 } }],
    isRare: true,
  },
});
export const sumRoles = (others: Cues): Roles => ({
  roll: {
    meaning: 'a new roll',
    mark: ['sum', 'sum'],
    most: 14,
    cues: [NOT_PLAY, SUM_OF_DICE, others, { signs: { any: -0.5 } }],
  },
  sum: {
    meaning: 'the sum of the roll just shown',
    mark: ['sum', 'sum'],
    most: 14,
    cues: [NOT_PLAY, SUM_OF_DICE, others, { signs: { advised: 8 } }],
  },
  sumAhead: {
    meaning: 'the sum of the dice shown after it',
    mark: ['sum', 'sum'],
    most: 14,
    cues: [NOT_PLAY, SUM_OF_DICE, others, { signs: { any: -1.5 } }],
    isRare: true,
  },
});

/** A role with less evidence than this is not tried. */
const FAINTEST = -4.5;
/** With this much, even numbers that are too large do not rule a role out. */
const FIRM = 4.5;

/** What ends this many statements before the first plain roll is the program's opening. */
const LEAD_IN = 4;

export function evidenceFor({ cues }: Role, clues: Clues): number {
  let evidence = 0;
  for (const cue of cues)
    for (const part of ['before', 'near', 'after', 'later', 'signs'] as const)
      for (const clue of clues[part]) evidence += (cue[part] as Weights | undefined)?.[clue] ?? 0;
  return evidence;
}

/** The roles that each slot may have. A slot that the student has explained has that one alone. */
export function choicesFor(
  statements: readonly Statement[],
  roles: Roles,
  answers?: ReadonlyMap<string, string>,
): Choice[] {
  const cues = Object.values(roles).flatMap((role) => role.cues);
  const telling = new Set(cues.flatMap(({ before = {} }) => Object.keys(before)));
  const rollers = new Set(
    statements.flatMap(({ tokens }) =>
      tokens
        .filter((token, i) => isWord(token) && is(tokens[i + 1], 'roll', 'rolled'))
        .map(({ text }) => text),
    ),
  );
  const allClues = statements.map((statement) => [
    ...numberClues(statement, telling),
    wordClues(statement, telling, rollers),
  ]);
  const namesResults = allClues
    .flat()
    .some(({ signs }) => (signs.includes('won') || signs.includes('lost')) && !signs.includes('hedged'));
  const showsRoll = (clues: Clues): boolean =>
    ['die', 'roll'].some((id) => id in roles && evidenceFor(roles[id], clues) >= FIRM);
  const opening =
    statements[allClues.findIndex((clues) => clues.slice(0, -1).some(showsRoll)) - LEAD_IN]?.line ?? 0;
  return statements.flatMap((statement, index) =>
    allClues[index].flatMap((found, i): Choice | [] => {
      const slot = statement.slots[i];
      const place: Sign[] = slot.lastLine <= opening ? ['opening'] : [];
      // A program that says "you win" seldom also gives results in words that we lack.
      const clues = {
        ...found,
        signs: [
          ...found.signs,
          ...place,
          ...(namesResults && found.signs.includes('foreign') ? (['needless'] as const) : []),
        ],
      };
      const answer = answers?.get(slot.id);
      if (answer === '' || slot.values.length === 0) return [];
      if (answer && Object.hasOwn(roles, answer))
        return { slot, clues, options: [{ role: answer, evidence: 0 }] };
      const options = Object.entries(roles).flatMap(([role, described]) => {
        if ((described.most === undefined) !== (slot.at === undefined)) return [];
        const evidence = evidenceFor(described, clues);
        const fitting = slot.values.filter((value) => value <= (described.most ?? Infinity));
        return evidence >= FIRM || (evidence > FAINTEST && fitting.length * 2 > slot.values.length)
          ? { role, evidence }
          : [];
      });
      return options.length > 0 ? { slot, clues, options: [{ evidence: 0 }, ...options] } : [];
    }),
  );
}
