// Tells loops that only count, and so must end, from those that may go on for ever.
import type { SyntaxNode } from '@lezer/common';
import { extentOf, nodesIn, syntaxOf, type Extent, type SourceText } from './syntax.ts';

/** A loop that moves one variable towards a bound that nothing in it changes. */
export interface Count {
  readonly counter: string;
  readonly bound: SyntaxNode;
  /** The expression that moves the counter. */
  readonly step: SyntaxNode;
  /** It adds 1 and does nothing else. */
  readonly isDelay: boolean;
}

export interface Loop {
  readonly extent: Extent;
  readonly count?: Count;
}

const WRITE = /^(Assignment|Update)Expression$/;
const UP = /^(#\+\+|\+\+#|#(\+=|=#\+)[1-9]\d*)$/;
const DOWN = /^(#--|--#|#(-=|=#-)[1-9]\d*)$/;

function countOf(loop: SyntaxNode, file: SourceText): Count | undefined {
  const { codeOf } = syntaxOf(file);
  const [test, body] = [
    (loop.getChild('ConditionClause') ?? loop).getChild('BinaryExpression'),
    loop.lastChild,
  ];
  const [left, comparison, bound] = [test?.firstChild, test?.getChild('CompareOp'), test?.lastChild];
  if (left?.name !== 'Identifier' || !bound || !body || !/^[<>]=?$/.test(codeOf(comparison)))
    return undefined;
  if (nodesIn(bound, /^CallExpression$/).length > 0) return undefined;

  const [counter, tested] = [codeOf(left), codeOf(test).split(/\W+/)];
  const writes = nodesIn(loop, WRITE).filter(
    (write) => write.from > bound.to - 1 && tested.includes(/\w+/.exec(codeOf(write))?.[0] ?? ''),
  );
  if (writes.length !== 1) return undefined;
  const [step] = writes;
  const statement = step.parent?.name === 'ExpressionStatement' ? step.parent : undefined;
  const isOnEveryPass =
    step.to <= body.from ||
    ([statement?.from, statement?.parent?.from].includes(body.from) && !/\bcontinue\b/.test(codeOf(body)));
  const move = codeOf(step).replace(/\w+|\s/g, (word) => (word === counter ? '#' : word.trim()));
  if (!isOnEveryPass || !(codeOf(comparison).startsWith('<') ? UP : DOWN).test(move)) return undefined;
  const isIdle = /^[{}; ]*$/.test(codeOf(body).replace(codeOf(step), ''));
  return { counter, bound, step, isDelay: isIdle && /\+\+|\+=?1$/.test(move) };
}

/** A loop inside another comes after it. A function with a `goto` counts as one. */
export function loopsIn(file: SourceText): Loop[] {
  const { nodes, codeOf } = syntaxOf(file);
  return nodes(/^(For|While|Do)Statement$|^FunctionDefinition$/)
    .filter((node) => node.name !== 'FunctionDefinition' || /\bgoto\b/.test(codeOf(node)))
    .map((node) => ({
      extent: extentOf(file, node),
      count: /^(For|While)/.test(node.name) ? countOf(node, file) : undefined,
    }));
}
