import type { Place } from './listing.ts';
import { syntaxOf, type SourceText } from './syntax.ts';

export interface NamedConstant extends Place {
  readonly name: string;
  readonly value: number;
}

const LITERAL = String.raw`\(?(-?\d+|'.')\)?`;
const MACRO = new RegExp(String.raw`#\s*define\s+(\w+)[ \t]+${LITERAL}[ \t]*$`, 'gm');
const GIVEN = new RegExp(String.raw`(\w+)\s*[={]\s*${LITERAL}\s*[,;}]`, 'g');

/** Each macro, `const` and enumerator that is given a plain number or character. */
export function constantsIn(file: SourceText): NamedConstant[] {
  const { uncommented, code, nodes, lineAt } = syntaxOf(file);
  const declared = nodes(/^(Field)?Declaration$|^EnumSpecifier$/)
    .filter(({ name, from, to }) => name === 'EnumSpecifier' || /\bconst(expr)?\b/.test(code.slice(from, to)))
    .flatMap(({ from, to }) =>
      [...uncommented.slice(from, to).matchAll(GIVEN)].map((found) => ({ found, from })),
    );
  return [...[...uncommented.matchAll(MACRO)].map((found) => ({ found, from: 0 })), ...declared].map(
    ({ found: { 1: name, 2: text, index }, from }) => ({
      file: file.name,
      line: lineAt(from + index),
      name,
      value: text.startsWith("'") ? text.charCodeAt(1) : Number(text),
    }),
  );
}
