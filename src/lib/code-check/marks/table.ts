// A class's results and marks as a spreadsheet takes them, a line at a time.
import { csvLine, type Cell } from '../../base/csv.ts';
import { placed, type CodeRow } from '../rows.ts';
import type { Marked } from './mark.ts';
import type { Scheme } from './scheme.ts';

/** Keeps a cell under the 32,767 characters that Excel allows. */
const LONGEST_CELL = 30_000;

export interface MarksTable {
  readonly header: string;
  line(marked: Marked): string;
}

function checkCell({ checks }: CodeRow, id: string): Cell {
  const check = checks.find((one) => one.id === id);
  return check && (check.passed === null ? 'untested' : check.passed ? 'pass' : 'fail');
}

/** With a column for each check of each game that was `handedIn`. A check that does not apply is left empty. */
export function marksTable(handedIn: readonly string[], { games }: Scheme): MarksTable {
  const ids = [...new Set(handedIn.flatMap((game) => games.get(game)?.checks.map(({ id }) => id) ?? []))];
  const texts = ['message', 'compiler', 'notes', 'causes'];
  return {
    header: csvLine([
      'path',
      'game',
      'verdict',
      'mistakes',
      ...ids,
      ...texts,
      'id',
      'score',
      'maxScore',
      'review',
      'comment',
    ]),
    line: ({ student, row, mark }) =>
      csvLine([
        ...[row.path, row.game, row.verdict, row.mistakes.join(' ')],
        ...ids.map((id) => checkCell(row, id)),
        ...[
          row.message,
          row.diagnostics.map((one) => placed(one, one.plain ?? one.message)).join(' '),
          row.notes.map((note) => placed(note, note.message)).join(' '),
          row.causes.map((cause) => placed(cause, cause.message)).join(' '),
        ].map((text) => text.slice(0, LONGEST_CELL)),
        ...[
          student.id,
          mark.score,
          mark.maxScore,
          (mark.problem ?? mark.review)?.slice(0, LONGEST_CELL),
          mark.comment,
        ],
      ]),
  };
}
