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
