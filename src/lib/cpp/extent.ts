import type { Range } from './branches.ts';
import { syntaxOf, type SourceText } from './syntax.ts';

/** A place as the compiler gives it. Columns count bytes, from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** From a first character to a last. */
export interface Extent {
  readonly file: string;
  readonly first: Position;
  readonly last: Position;
}

export function extentOf(file: SourceText, { from, to }: Range): Extent {
  const { name, text } = file;
  const positionAt = (offset: number): Position => ({
    line: syntaxOf(file).lineAt(offset),
    column: new TextEncoder().encode(text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset)).length + 1,
  });
  return { file: name, first: positionAt(from), last: positionAt(to - 1) };
}

const isInOrder = (a: Position, b: Position): boolean => (a.line - b.line || a.column - b.column) <= 0;

export function contains(
  { file, first, last }: Extent,
  place: Position & { readonly file: string },
): boolean {
  return file === place.file && isInOrder(first, place) && isInOrder(place, last);
}
