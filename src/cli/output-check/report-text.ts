// The results of `dicestep check`, for a person to read.
import type { Note } from '../../lib/output-check/report.ts';
import type { CheckRow } from '../../lib/output-check/rows.ts';
import { printable } from '../output.ts';

export interface Checked {
  readonly row: CheckRow;
  /** The text of the first bad line. */
  readonly badLine?: string;
  /** What was learnt of the seed, if anything. */
  readonly seedMessage?: string;
}

const LONGEST_LINE = 160;

function labelled(label: string, text: string | null | undefined): string[] {
  return text ? [`  ${label}${text.replace(/\s/g, ' ')}`] : [];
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
  return [
    `${row.file}: ${row.verdict}${place}${details && ` (${details})`}`,
    ...labelled(`${row.line} | `, badLine && shortened(badLine.trim())),
    ...labelled('', row.message),
    ...labelled('Hint: ', row.hint),
    ...labelled('Add: ', row.code),
    ...row.notes.flatMap(noteLines),
    ...labelled('Seed: ', seedMessage),
  ]
    .map((line) => `${printable(line)}\n`)
    .join('');
}

export function tallyText(rows: readonly CheckRow[]): string {
  const counts = new Map<string, number>();
  for (const { verdict, mistake } of rows) {
    const kind = verdict === 'consistent' && mistake ? 'consistent but with a mistake' : verdict;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return `${rows.length} files: ${[...counts].map(([kind, count]) => `${count} ${kind}`).join(', ')}.\n`;
}
