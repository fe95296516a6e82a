/** A table's column headings, in lower case. */
export type Headings = readonly string[];

const COLUMN_WORD =
  /\b(rolls?|throws?|die|dice|d[12]|die[12]|sum|total|key|point|result|outcome|round|goal|score|player|p[12]|game|first|second|turn)\b/g;
const SEPARATOR = /\s*[|│║;,\t]\s*|\s{2,}/;

function cellsOf(line: string): string[] {
  return line
    .split(SEPARATOR)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== '');
}

/** A line of headings: column words, with no digits but those that name a die or a player. */
export function headingsOf(line: string): Headings | undefined {
  if (line.length > 160 || (line.match(COLUMN_WORD)?.length ?? 0) < 2 || /[!?=]|:\s*\S/.test(line))
    return undefined;
  if (/\d/.test(line.replace(/\b(die|dice|d|p|player|roll|score|total) ?#?[12]\b/g, ''))) return undefined;
  const spaced = cellsOf(line);
  if (spaced.length > 1) return spaced;
  // Single spaces: a heading is one word, with any number or "die" that belongs to it.
  const words = line.match(/(first |second )?[a-z#]+\d?( (#|no\b\.?|[12ab]\b))?/g) ?? [];
  return words.length <= (line.match(COLUMN_WORD)?.length ?? 0) + 1 ? words : undefined;
}

export function isRow(line: string): boolean {
  return /^[\s|│║#[(]*(\d+\b|first\b|1st\b|-+)[\s|│║;,.)\]]+.*\d/.test(line) && line.length <= 160;
}

export function isRuling(line: string): boolean {
  return !/[\p{L}\d]/u.test(line);
}

/** The heading over each offset of a row. */
export function columnFinder(headings: Headings, row: string): (offset: number) => string | undefined {
  const byBars = [...row.matchAll(/[^|│║]+/g)].filter(([cell]) => cell.trim() !== '');
  const byGaps =
    byBars.length === headings.length ? byBars : [...row.matchAll(/[^\s|│║;\t]+( [^\s|│║;\t]+)*/g)];
  const starts = (byGaps.length > 1 ? byGaps : [...row.matchAll(/[^\s,]+/g)]).map(({ index }) => index);
  const cells = starts.map((start, i) => row.slice(start, starts[i + 1]));
  const columns: string[] = [];
  let heading = 0;
  for (const [i, cell] of cells.entries()) {
    // The key's column is often blank until there is one.
    if (/key|point/.test(headings[heading] ?? '') && cells.length < headings.length && i === 1) heading++;
    columns.push(headings[heading] ?? '');
    const holdsPair = /\b(dice|faces)$/.test(headings[heading] ?? '') && columns.at(-2) !== headings[heading];
    if (!holdsPair || /\d\D+\d/.test(cell) || !/^\d\b/.test(cells[i + 1] ?? '')) heading++;
  }
  return (offset) => columns[starts.findLastIndex((start) => start <= offset)] || undefined;
}
