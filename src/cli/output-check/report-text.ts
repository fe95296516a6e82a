// The results of `dicestep check`, for a person to read.
import type { Note } from '../../lib/output-check/report.ts';
import type { CheckRow } from '../../lib/output-check/rows.ts';
import { linesText } from '../output.ts';

export interface Checked {
  readonly row: CheckRow;
  /** The text of the first bad line, or of the one that a question is about. */
  readonly badLine?: string;
  /** What was learnt of the seed, if anything. */
  readonly seedMessage?: string;
}

const LONGEST_LINE = 160;

function labelled(label: string, text: string | null | undefined): string[] {
  return text ? [`  ${label}${text}`] : [];
}

function shortened(text: string): string {
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}

function noteLines({ message, line, difference }: Note): string[] {
  const spaced = (text: string | undefined): string | undefined =>
    text && shortened(text).replaceAll(' ', '·');
  return [
    ...labelled(line === undefined ? 'Note: ' : `Note (line ${line}): `, message),
    ...labelled('  expected: ', spaced(difference?.expected)),
    ...labelled('  printed:  ', spaced(difference?.actual)),
  ];
}

export function checkText({ row, badLine, seedMessage }: Checked): string {
  const place = row.line === null ? '' : ` at line ${row.line}`;
  const details = [row.game, row.mistake].filter((detail) => detail !== null).join(', ');
  return linesText([
    `${row.file}: ${row.verdict}${place}${details && ` (${details})`}`,
    ...labelled(`${row.line ?? row.question?.line} | `, badLine && shortened(badLine.trim())),
    ...labelled('', row.message),
    ...labelled(
      'Question: ',
      row.question && `${row.question.text} Answer it on the page “Check my program”.`,
    ),
    ...labelled('Read: ', row.reading),
    ...labelled('Hint: ', row.hint),
    ...labelled('Add: ', row.code),
    ...row.notes.flatMap(noteLines),
    ...labelled('Seed: ', seedMessage),
  ]);
}
