import { isNumber, isWord, isMark, type Token } from './tokens.ts';

/** A table's cells are parted by bars, commas, tabs or wide gaps, whichever gives `count` of them. */
function cellsOf(line: string, tokens: readonly Token[], count?: number): Token[][] | undefined {
  for (const parting of [/[|│║]/, /\t/, /\s\s/, /[,;]/, /\s/]) {
    const cells: Token[][] = [[]];
    tokens.forEach((token, i) => {
      const isWall = token.kind === 'mark' && parting.test(token.text);
      if (isWall || parting.test(line.slice(tokens[i - 1]?.end ?? token.start, token.start))) cells.push([]);
      if (!isWall) cells[cells.length - 1].push(token);
    });
    const filled = cells.filter((cell) => cell.length > 0);
    if (count ? filled.length === count : filled.length > 1) return filled;
  }
  return undefined;
}

/** Follows tables down the text, so that a column's heading can stand in for the words before a number. */
export class Tables {
  #headings?: Token[][];
  #hasRows = false;

  /** If the line is a row, the heading over each of its numbers. */
  headingsFor(line: string, tokens: readonly Token[]): Token[][] | undefined {
    const numbers = tokens.filter(isNumber);
    const opensWithNumber = isNumber(tokens.find((token) => token.kind !== 'mark'));
    if (this.#headings && opensWithNumber && numbers.length > 1) {
      const headings = this.#headings;
      // The last cell, a remark or a result, is often empty.
      const cells =
        cellsOf(line, tokens, headings.length) ?? cellsOf(line, tokens, Math.max(headings.length - 1, 2));
      this.#hasRows ||= cells !== undefined;
      return cells?.flatMap((cell, column) => cell.filter(isNumber).map(() => headings[column]));
    }
    const cells = tokens.some((token) => isMark(token, '!?=:…')) ? undefined : cellsOf(line, tokens);
    const isTitle = (cell: Token[]): boolean => (isWord(cell[0]) || cell[0].text === '#') && cell.length < 4;
    const known = cells?.filter((cell) => cell[0].classes.some((name) => name !== 'glue')) ?? [];
    if (
      cells?.every(isTitle) &&
      known.length >= Math.max(2, cells.length - 1) &&
      numbers.every(({ value }) => value <= 2)
    ) {
      if (!this.#hasRows || cells.length > 2) [this.#headings, this.#hasRows] = [cells, false];
    } else if (!this.#hasRows) this.#headings = undefined;
    return undefined;
  }
}
