// Results as a grading script or a spreadsheet takes them.
import { toCsv, type Cell } from '../base/csv.ts';
import type { Place } from '../cpp/listing.ts';
import type { Cause, CodeReport } from './report.ts';

export interface CodeRow extends Omit<CodeReport, 'dice' | 'isRunnable' | 'needsAnswers' | 'causes'> {
  readonly causes: readonly Pick<Cause, 'file' | 'line' | 'message'>[];
  /** The submission's path, or in a class the student's name. */
  readonly path: string;
}

export function codeRow(path: string, report: CodeReport): CodeRow {
  const { game, verdict, message, works, next, mistakes, checks, notes, diagnostics } = report;
  const causes = report.causes.map(({ file, line, message }) => ({ file, line, message }));
  return { path, game, verdict, message, works, next, causes, mistakes, checks, notes, diagnostics };
}

/** For a submission that was refused, or whose testing did not end. */
export function untestedRow(path: string, message: string): CodeRow {
  const nothing = { causes: [], mistakes: [], checks: [], notes: [], diagnostics: [] };
  return { path, game: null, verdict: 'inconclusive', message, ...nothing };
}

/** `Die.cpp:14: text`, with as much of the place as is known. */
export function placed({ file, line }: Partial<Place>, text: string): string {
  return file ? `${file}${line ? `:${line}` : ''}: ${text}` : text;
}

/** Keeps a cell under the 32,767 characters that Excel allows. */
const LONGEST_CELL = 30_000;

function checkCell({ checks }: CodeRow, id: string): Cell {
  const check = checks.find((one) => one.id === id);
  return check && (check.passed === null ? 'untested' : check.passed ? 'pass' : 'fail');
}

/** A row for each submission and a column for each check. A check that does not apply is left empty. */
export function codeCsv(rows: readonly CodeRow[]): string {
  const ids = [...new Set(rows.flatMap(({ checks }) => checks.map(({ id }) => id)))];
  const cells = rows.map((row) => [
    ...[row.path, row.game, row.verdict, row.mistakes.join(' ')],
    ...ids.map((id) => checkCell(row, id)),
    ...[
      row.message,
      row.diagnostics.map((one) => placed(one, one.plain ?? one.message)).join(' '),
      row.notes.map((note) => placed(note, note.message)).join(' '),
      row.causes.map((cause) => placed(cause, cause.message)).join(' '),
    ].map((text) => text.slice(0, LONGEST_CELL)),
  ]);
  return toCsv(
    ['path', 'game', 'verdict', 'mistakes', ...ids, 'message', 'compiler', 'notes', 'causes'],
    cells,
  );
}
