// The parser is large: game pages get its result from the build and must not import this file.
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import type { Token, TokenKind } from './listing.ts';
import { parse } from './syntax.ts';

const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: 'keyword' },
  { tag: tags.standard(tags.typeName), class: 'type' },
  { tag: [tags.string, tags.character, tags.escape], class: 'string' },
  { tag: tags.number, class: 'number' },
  { tag: tags.comment, class: 'comment' },
  { tag: tags.processingInstruction, class: 'directive' },
]);

/** C or C++ source as lines of tokens. */
export function highlight(source: string): Token[][] {
  const lines: Token[][] = [[]];
  const addText = (text: string, classes: string): void => {
    const kind = classes.split(' ').at(-1) as TokenKind | '';
    lines[lines.length - 1].push(kind ? [text, kind] : [text]);
  };
  highlightCode(source, parse(source), highlighter, addText, () => lines.push([]), 0, source.length);
  return lines;
}
