import type { Mark } from '$lib/output-check/report.ts';

export interface Piece {
  readonly text: string;
  readonly mark?: Mark;
}

/** A program that prints no newlines can make a line of megabytes. */
const MOST_CHARACTERS = 2000;

/** A line cut at its marks. Of marks that overlap, the first is kept. */
export function piecesOf(line: string, marks: readonly Mark[]): Piece[] {
  const shown = line.slice(0, MOST_CHARACTERS);
  const pieces: Piece[] = [];
  let done = 0;
  for (const mark of marks.toSorted((a, b) => a.start - b.start)) {
    if (mark.start < done || mark.start >= shown.length || mark.end <= mark.start) continue;
    pieces.push({ text: shown.slice(done, mark.start) }, { text: shown.slice(mark.start, mark.end), mark });
    done = mark.end;
  }
  pieces.push({ text: shown.slice(done) });
  if (line.length > shown.length)
    pieces.push({ text: ` … and ${(line.length - shown.length).toLocaleString('en')} more characters` });
  return pieces;
}
