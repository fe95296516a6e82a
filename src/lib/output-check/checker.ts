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

/** How one game's output is recognised, read and judged. */
export interface OutputChecker<Edge extends string = string> {
  /** How much the beginning of a text, in lower case, looks like this game. The highest is taken; 0 is no likeness. */
  resemblance(opening: string): number;
  judge(text: Text): Judgement;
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

/** The lines, with each corrected one replaced by plain wording for its meaning. Any other meaning blanks the line. */
export function withCorrections(
  { lines, corrections }: Text,
  wordings: Readonly<Record<string, (numbers: readonly number[]) => string>>,
): readonly string[] {
  if (corrections.size === 0) return lines;
  return lines.map((text, index) => {
    const correction = corrections.get(index + 1);
    if (!correction) return text;
    return Object.hasOwn(wordings, correction.meaning)
      ? wordings[correction.meaning](correction.numbers)
      : '';
  });
}
