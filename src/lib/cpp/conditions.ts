// The conditions of a file's `if`s and loops, and the throws that they guard.
import type { SyntaxNode } from '@lezer/common';
import type { Place } from './listing.ts';
import { extentOf, syntaxOf, type Extent, type SourceText } from './syntax.ts';

export interface Condition extends Place {
  readonly statement: 'if' | 'while' | 'for' | 'do';
  /** On one line. Absent for a `for` over a range. */
  readonly text?: string;
  /** Of the whole statement. */
  readonly extent: Extent;
  /** The `throw` that follows when it comes out as `when`. */
  readonly guards?: Place & { readonly when: boolean };
}

const childrenOf = (node: SyntaxNode): SyntaxNode[] =>
  node.name === 'CompoundStatement' ? node.getChildren('Statement') : [node];
const throwIn = (node?: SyntaxNode | null): SyntaxNode | undefined =>
  node ? childrenOf(node).find(({ name }) => name === 'ThrowStatement') : undefined;

/** A throw in either arm, or straight after an `if` that returns. */
function throwAfter(statement: SyntaxNode): { node: SyntaxNode; when: boolean } | undefined {
  const [then, otherwise] = statement.getChildren('Statement');
  const returns = then && childrenOf(then).at(-1)?.name === 'ReturnStatement';
  const siblings = returns && !otherwise && statement.parent ? childrenOf(statement.parent) : [];
  const next = siblings.find(({ from, name }) => from >= statement.to && name !== 'ExpressionStatement');
  const node = throwIn(then) ?? throwIn(otherwise) ?? throwIn(next);
  return node && { node, when: node.from < then.to };
}

/** A statement inside another comes after it. */
export function conditionsIn(file: SourceText): Condition[] {
  const { nodes, uncommented, code, lineAt } = syntaxOf(file);
  return nodes(/^(If|While|For|Do)Statement$|^ForRangeLoop$/).map((node) => {
    const statement = /^(If|While|For|Do)/.exec(node.name)?.[0].toLowerCase() as Condition['statement'];
    const bracketed = node.getChild('ConditionClause') ?? node.getChild('ParenthesizedExpression');
    // A `for` has its condition between the semicolons of its heading.
    const [start = 0, test] = code
      .slice(node.from, node.to)
      .split(';', 2)
      .map(({ length }) => length);
    const from = statement === 'for' ? node.from + start + 1 : (bracketed?.from ?? 0) + 1;
    const to = statement === 'for' ? from + test : (bracketed?.to ?? 0) - 1;
    const hasText = statement === 'for' ? node.name === 'ForStatement' : bracketed !== null;
    const thrown = statement === 'if' ? throwAfter(node) : undefined;
    return {
      file: file.name,
      line: lineAt(hasText ? from : node.from),
      statement,
      text: hasText ? uncommented.slice(from, to).replace(/\s+/g, ' ').trim() : undefined,
      extent: extentOf(file, node),
      guards: thrown && { file: file.name, line: lineAt(thrown.node.from), when: thrown.when },
    };
  });
}
