export type Cell = string | number | null | undefined;

/**
 * Where a spreadsheet may see a formula begin: at the start of a cell, or after a semicolon,
 * at which it splits cells in countries that write a decimal comma.
 */
const FORMULA_START = /(^|;)(?=[\s"]{0,64}[=+\-@＝＋－＠]|[\s"]{65})/g;

/** It tells Excel that a file is UTF-8. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** On one line, with an apostrophe before whatever could act as a formula. */
export function asText(cell: string): string {
  // These files are also printed in terminals, which obey control characters.
  return cell
    .replace(/\p{Cc}/gu, (control) => (/\s/.test(control) ? ' ' : '\uFFFD'))
    .replace(FORMULA_START, "$1'");
}

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = asText(cell);
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One row of RFC 4180. */
export const csvLine = (row: readonly Cell[]): string => `${row.map(field).join(',')}\r\n`;

export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  return [header, ...rows].map(csvLine).join('');
}
