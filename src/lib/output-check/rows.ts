import { toCsv, type Cell } from '../base/csv.ts';
import { addUp } from '../dice/source.ts';
import type { OutputCheckers } from './checker.ts';
import { combine } from './combine.ts';
import type { MistakeId } from './mistakes.ts';
import type { Note, OutputReport, Verdict } from './report.ts';
import type { SeedMatch } from './seeds/search.ts';

/** One file's result, as `dicestep check --json` prints it. What is absent is null. */
export interface CheckRow {
  readonly file: string;
  readonly game: string | null;
  readonly verdict: Verdict;
  readonly mistake: MistakeId | null;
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
  /** What was read, in a line. */
  readonly reading: string | null;
  /** With `unreadable`, what would settle it. */
  readonly question: { readonly line: number; readonly text: string } | null;
}

export function checkRow(
  checkers: OutputCheckers,
  file: string,
  report: OutputReport,
  seeds: readonly SeedMatch[],
): CheckRow {
  return {
    file,
    game: report.game,
    verdict: report.verdict,
    mistake: report.mistake ?? null,
    line: report.line ?? null,
    sums: report.games.flat().map(({ faces, sum }) => (faces ? addUp(faces) : sum)),
    message: report.message,
    hint: report.hint ?? null,
    code: report.code ?? null,
    notes: report.notes,
    seeds,
    allClear: combine(checkers, [report]).allClear,
    reading: report.summary ?? null,
    question: report.question ? { line: report.question.line, text: report.question.text } : null,
  };
}

/** Keeps a cell under the 32,767 characters that Excel allows. */
const MOST_SUMS = 10_000;

const COLUMNS: Readonly<Record<string, (row: CheckRow) => Cell>> = {
  file: ({ file }) => file,
  game: ({ game }) => game,
  verdict: ({ verdict }) => verdict,
  mistake: ({ mistake }) => mistake,
  line: ({ line }) => line,
  sums: ({ sums }) => sums.slice(0, MOST_SUMS).join(' ') + (sums.length > MOST_SUMS ? ' …' : ''),
  message: ({ message }) => message,
  hint: ({ hint }) => hint,
  notes: ({ notes }) => notes.map(({ message }) => message).join(' '),
  seeds: ({ seeds }) => seeds.map(({ rng, seed }) => `${rng}:${seed}`).join(' '),
  allClear: ({ allClear }) => String(allClear),
};

export function checkCsv(rows: readonly CheckRow[]): string {
  const cells = rows.map((row) => Object.values(COLUMNS).map((cellOf) => cellOf(row)));
  return toCsv(Object.keys(COLUMNS), cells);
}
