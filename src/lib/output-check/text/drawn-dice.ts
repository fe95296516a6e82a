import type { Span } from '../report.ts';

export interface DrawnDie extends Span {
  readonly value: number;
}

export interface Drawing {
  readonly dice: readonly DrawnDie[];
  /** The index of the first line after it. */
  readonly next: number;
  /** Where the dice end on each of its lines, which may go on with words. */
  readonly widths: ReadonlyMap<number, number>;
}

const ROW = /^\s*[|[│┃║][ \to*@●•○◉⬤#x0|[\]│┃║+&]*[|\]│┃║]/i;
const WALL = /[|[\]│┃║]/g;
const PIP = /[o*@●•○◉⬤#x0]/gi;
const WIDEST_DIE = 14;

/** The stretches between walls that are inside a die. Dice stand apart, or share a wall. */
function cellsOf(row: string): (readonly [number, number])[] {
  const walls = [...row.matchAll(WALL)].map(({ index }) => index);
  const stride = walls.length % 2 === 0 ? 2 : 1;
  const cells: (readonly [number, number])[] = [];
  for (let i = 0; i + 1 < walls.length; i += stride) cells.push([walls[i] + 1, walls[i + 1]]);
  return cells;
}

/** Dice drawn with pips, if three or more rows of them begin at a line. */
export function drawingAt(lines: readonly string[], first: number): Drawing | undefined {
  const rows: { index: number; text: string }[] = [];
  let next = first;
  for (; next < lines.length && next < first + 14; next++) {
    const text = ROW.exec(lines[next].slice(0, 200))?.[0];
    if (text) rows.push({ index: next, text });
    else if (next === first || lines[next].trim() !== '') break;
    // Dice without a top or bottom border are parted by blank lines alone.
    else if (rows.length === 3 && rows[2].index === first + 2) break;
  }
  if (rows.length < 3) return undefined;
  const cells = rows.map(({ text }) => cellsOf(text));
  if (cells.some((row) => row.length !== cells[0].length || row.some(([from, to]) => to - from > WIDEST_DIE)))
    return undefined;
  const middle = rows.length >> 1;
  const dice = cells[middle].map(([start, end], die) => ({
    line: rows[middle].index + 1,
    start,
    end,
    value: rows.reduce(
      (pips, { text }, row) => pips + (text.slice(...cells[row][die]).match(PIP)?.length ?? 0),
      0,
    ),
  }));
  return { dice, next, widths: new Map(rows.map(({ index, text }) => [index, text.length])) };
}

/** Turns ⚀ to ⚅ into digits, or into spaces where the line gives the digits too. */
export function spellDieSymbols(line: string): string {
  const symbols = line.match(/[⚀-⚅]/g);
  if (!symbols) return line;
  const faceOf = (symbol: string): string => String(symbol.charCodeAt(0) - 0x267f);
  const captioned = new RegExp(
    symbols
      .slice(0, 2)
      .map((symbol) => `\\b${faceOf(symbol)}\\b`)
      .join('.*'),
  );
  const alsoInDigits = captioned.test(line.replace(/\b(roll|die|dice) ?#?\d+ ?:/g, ''));
  return line.replace(/[⚀-⚅]/g, (symbol) => (alsoInDigits ? ' ' : symbol));
}
