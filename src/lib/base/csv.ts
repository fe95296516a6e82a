import type { CheckRow } from '../output-check/rows.ts';

export type Cell = string | number | null | undefined;

/**
 * Where a spreadsheet may see a formula begin: at the start of a cell, or after a semicolon,
 * at which it splits cells in countries that write a decimal comma.
 */
const FORMULA_START = /(^|;)(?=[\s"]{0,64}[=+\-@＝＋－＠]|[\s"]{65})/g;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // These files are also printed in terminals, which obey control characters.
  const text = cell
    .replace(/\p{Cc}/gu, (control) => (/\s/.test(control) ? ' ' : '\uFFFD'))
    .replace(FORMULA_START, "$1'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** RFC 4180, one line a row. Text that could act as a formula gets a leading apostrophe. */
export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [header, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('');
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
