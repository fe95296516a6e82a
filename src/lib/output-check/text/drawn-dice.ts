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

/** Dice side by side, if three or more rows of pips begin at a line. */
function sideBySideAt(lines: readonly string[], first: number): Drawing | undefined {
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

/** The dice drawn from a line on. A die alone is paired with the one straight under it. */
export function drawingAt(lines: readonly string[], first: number): Drawing | undefined {
  const drawing = sideBySideAt(lines, first);
  if (drawing?.dice.length !== 1) return drawing;
  const gap = lines
    .slice(drawing.next, drawing.next + 8)
    .findIndex((line) => ROW.test(line) || /[\p{L}\d]/u.test(line));
  const under = gap < 0 ? undefined : sideBySideAt(lines, drawing.next + gap);
  if (under?.dice.length !== 1) return drawing;
  return {
    dice: [...drawing.dice, ...under.dice],
    next: under.next,
    widths: new Map([...drawing.widths, ...under.widths]),
  };
}
