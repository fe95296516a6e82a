import type { Mark } from '../report.ts';
import type { NumberSign } from './number-clues.ts';
import type { WordSign } from './word-clues.ts';

export type Sign =
  | NumberSign
  | WordSign
  /** All printed well before play begins. */
  | 'opening'
  /** In a passage of rules. */
  | 'rule'
  /** Foreign, in a text that has plain results. */
  | 'needless'
  /** Fixed, in a text whose dice vary. */
  | 'literal';

type Weights<Clue extends string = string> = Readonly<Partial<Record<Clue, number>>>;

/** What each clue adds to the log-odds of a role, against the slot meaning nothing. */
export interface Cues {
  readonly before?: Weights;
  readonly near?: Weights;
  readonly after?: Weights;
  readonly later?: Weights;
  readonly granted?: Weights;
  readonly refused?: Weights;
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

export const isDice = ({ role }: { readonly role?: string }): boolean => role === 'die' || role === 'roll';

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
    recited: -7,
    opening: -2.5,
    rule: -6,
    means: -4.5,
  },
};

const FACE: Cues = {
  before: { die: 7, rolled: 6, roll: 5, value: 3, sum: -1 },
  near: { sum: -4 },
  after: { rolled: 3, die: 4 },
  signs: {
    bare: 2,
    leading: 1,
    drawn: 7,
    paired: 2,
    equated: -4,
    listed: -2,
    fixed: -2,
    literal: -4,
    addend: 3,
  },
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
    sorted: -7,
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
    meaning: 'the roll before it, added up or repeated',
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
