import type { Ledger } from './reading/ledger.ts';
import type { Roles } from './reading/roles.ts';
import type { Finding, Meaning, Note, ReadRoll, Replay } from './report.ts';
import type { Fact, Statement } from './text/statements.ts';
import type { Lexicon } from './text/tokens.ts';
import type { Vocabulary } from './text/vocabulary.ts';

/** What only the chosen reading needs. */
export interface Details {
  /** The reading, in a line that a student can confirm at a glance. */
  readonly summary: string;
  readonly covered: readonly string[];
  readonly replay?: Replay;
  readonly notes: readonly Note[];
}

export interface Judgement {
  readonly finding: Finding;
  /** The rolls of each game. */
  readonly games: readonly (readonly ReadRoll[])[];
  details(statements: readonly Statement[]): Details;
}

/** Puts one reading's facts to the game's machine, and enters in the ledger how unlikely they are. */
export type Judge = (facts: readonly Fact[], ledger: Ledger) => Judgement;

/** How one game's output is recognised, read and judged. */
export interface OutputChecker<Edge extends string = string> {
  /** How much the beginning of a text, in lower case, looks like this game. The highest is taken; 0 is no likeness. */
  resemblance(opening: string): number;
  readonly lexicon: Lexicon;
  readonly roles: Roles;
  /** The judge for a text, and the names that the text gives its players, as the classes `one` and `two`. */
  prepare(lines: readonly string[]): { readonly judge: Judge; readonly names?: Vocabulary };
  /** Evidence that the dice are seeded again before each roll, from these games' rolls. */
  reseeding(games: readonly (readonly ReadRoll[])[]): 'plain' | 'possible' | 'none';
  readonly meanings: readonly Meaning[];
  /** The edges that a correct plain game can take. */
  readonly edges: readonly Edge[];
  /** What to say when this game's output is handed in as another's. */
  readonly handedInAs?: Readonly<Record<string, string>>;
}

/** By game, for those that have one. */
export type OutputCheckers = ReadonlyMap<string, OutputChecker & { readonly name: string }>;

export const NOT_PART_OF_GAME: Meaning = { id: 'ignore', label: 'Not part of the game', numbers: [0, 0] };
