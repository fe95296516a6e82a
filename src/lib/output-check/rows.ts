import type { GameId } from '../catalogue.ts';
import type { SeedMatch } from './seeds/search.ts';
import { combine } from './combine.ts';
import type { Note, Report, Verdict } from './report.ts';

/** One file's result, as `dicestep check --json` prints it. What is absent is null. */
export interface CheckRow {
  readonly file: string;
  readonly game: GameId | null;
  readonly verdict: Verdict;
  readonly mistake: string | null;
  readonly line: number | null;
  /** The true total of each roll, even where the program added wrongly. */
  readonly sums: readonly number[];
  readonly message: string;
  readonly hint: string | null;
  /** A line of C++ to add. */
  readonly code: string | null;
  readonly notes: readonly Note[];
  readonly seeds: readonly SeedMatch[];
  /** A `consistent` run can still show a mistake, or too little. */
  readonly allClear: boolean;
}

export function checkRow(file: string, report: Report, seeds: readonly SeedMatch[]): CheckRow {
  return {
    file,
    game: report.game,
    verdict: report.verdict,
    mistake: report.mistake ?? null,
    line: report.line ?? null,
    sums: report.games.flat().map(({ faces, sum }) => faces?.reduce((a, b) => a + b, 0) ?? sum),
    message: report.message,
    hint: report.hint ?? null,
    code: report.code ?? null,
    notes: report.notes,
    seeds,
    allClear: combine([report]).allClear,
  };
}
