import type { MistakeId } from './mistakes.ts';

/** Only so much of an output is read. */
export const MOST_BYTES = 5 * 1024 * 1024;

export type Verdict = 'consistent' | 'violation' | 'incomplete' | 'unreadable';

/** A stretch of the student's text. */
export interface Span {
  /** 1-based. */
  readonly line: number;
  /** Offsets in `OutputReport.lines[line - 1]`. */
  readonly start: number;
  readonly end: number;
}

/** A word or number, and what it was read as. */
export interface Mark extends Span {
  readonly role: 'die' | 'sum' | 'key' | 'score' | 'heading' | 'result';
  /** In a word or two: "die", "key", "win". */
  readonly label: string;
}

export interface ReadRoll {
  /** Where the roll's last number is. */
  readonly line: number;
  /** In the order printed; absent if only the sum was. */
  readonly faces?: readonly number[];
  readonly sum: number;
}

/** What is wrong, or what to do next. */
export interface Finding {
  readonly verdict: Verdict;
  readonly mistake?: MistakeId;
  /** The first bad line of a violation. */
  readonly line?: number;
  /** What the output shows, and what should have happened. */
  readonly message: string;
  readonly hint?: string;
  /** A line of C++ to add. Never the game's logic. */
  readonly code?: string;
}

/** Beside the verdict, and never part of it. */
export interface Note {
  readonly id: string;
  readonly message: string;
  readonly line?: number;
  /** For a line that differs from the handout's sample. */
  readonly difference?: { readonly expected: string; readonly actual: string };
}

/** One game's rolls, up to the point of the finding. */
export interface Replay {
  readonly rolls: readonly ReadRoll[];
  /** Pig: the rolls and holds, as in `rrhr`. */
  readonly choices?: string;
}

/** The student's word on what a line means. */
export interface Correction {
  readonly line: number;
  /** The id of one of the checker's `meanings`. */
  readonly meaning: string;
  readonly numbers: readonly number[];
}

/** The student's word on what a part of a print statement means, wherever it is printed. */
export interface Answer {
  /** The id of a slot, which comes from the statement's wording. */
  readonly slot: string;
  /** The id of one of the checker's roles, or empty for none. */
  readonly role: string;
  readonly label: string;
}

/** What the verdict depends on. It is about the text in its span. */
export interface Question extends Span {
  readonly text: string;
  readonly answers: readonly Answer[];
}

export interface CheckOptions {
  /** Absent: work it out. */
  readonly game?: string;
  readonly corrections?: readonly Correction[];
  readonly answers?: readonly Answer[];
}

export interface OutputReport extends Finding {
  /** The game that the text is from; null if it is not a game's output. */
  readonly game: string | null;
  /** What was read, in a line. */
  readonly summary?: string;
  /** Only with `unreadable`. */
  readonly question?: Question;
  /** The answers that bear on this text, each with the first line that it is about. */
  readonly answered: readonly (Answer & Span)[];
  /** The text without colour codes and the like. Lines keep their numbers. */
  readonly lines: readonly string[];
  /** In order. Only those for the beginning of a very long text, and around its bad line. */
  readonly marks: readonly Mark[];
  /** The rolls of each game in the text, even past a violation. */
  readonly games: readonly (readonly ReadRoll[])[];
  /** The machine's edges that the text shows being taken correctly. */
  readonly covered: readonly string[];
  readonly replay?: Replay;
  readonly notes: readonly Note[];
  /** Only the beginning was read. */
  readonly truncated: boolean;
}

/** Several runs of one program, taken together. */
export interface Combined extends Finding {
  readonly game: string | null;
  readonly question?: Question;
  /** The index of the run that the finding is about. */
  readonly run: number;
  readonly covered: readonly string[];
  /** The edges of the plain game that no run has shown. */
  readonly uncovered: readonly string[];
  /** Consistent, with no mistake and no doubt. False after a repeated roll that may be reseeding. */
  readonly allClear: boolean;
}

/** Something that a student can say a line means. */
export interface Meaning {
  readonly id: string;
  readonly label: string;
  /** How many numbers go with it, at least and at most. */
  readonly numbers: readonly [least: number, most: number];
  /** The role of each number, the role of the line's words, and whose they are. */
  readonly roles?: readonly string[];
  readonly says?: string;
  readonly player?: 0 | 1;
}

/** For a text that is no game's output. */
export function notAGame(
  finding: Finding,
  lines: readonly string[] = [],
  truncated: boolean = false,
): OutputReport {
  return {
    ...finding,
    game: null,
    lines,
    answered: [],
    marks: [],
    games: [],
    covered: [],
    notes: [],
    truncated,
  };
}

export const unreadable = (message: string): OutputReport => notAGame({ verdict: 'unreadable', message });
