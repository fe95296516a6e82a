import type { Correction, Finding, Mark, Meaning, Note, ReadRoll, Replay } from './report.ts';

export interface Text {
  readonly lines: readonly string[];
  /** By line number. */
  readonly corrections: ReadonlyMap<number, Correction>;
}

export interface Judgement {
  readonly finding: Finding;
  readonly games: readonly (readonly ReadRoll[])[];
  readonly marks: readonly Mark[];
  readonly covered: readonly string[];
  readonly replay?: Replay;
  readonly notes: readonly Note[];
}

/** How one game's output is recognised, read and judged. Each game exports one from `check/checker.ts`. */
export interface Checker {
  /** How much the beginning of a text, in lower case, looks like this game. The highest is taken; 0 is no likeness. */
  resemblance(opening: string): number;
  judge(text: Text): Judgement;
  /** Evidence that the dice are seeded again before each roll, from these games' rolls. */
  reseeding(games: readonly (readonly ReadRoll[])[]): 'plain' | 'possible' | 'none';
  readonly meanings: readonly Meaning[];
  /** The edges that a correct plain game can take. */
  readonly edges: readonly string[];
  /** What to say when this game's output is handed in as another's. */
  readonly handedInAs?: Readonly<Record<string, string>>;
}

export const NOT_PART_OF_GAME: Meaning = { id: 'ignore', label: 'Not part of the game', numbers: [0, 0] };
