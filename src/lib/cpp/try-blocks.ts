// Where a student's source throws and catches. The compiled code does not know a handler's line.
import type { Place } from './listing.ts';
import { extentOf, type Extent } from './extent.ts';
import { syntaxOf, type SourceText } from './syntax.ts';

export interface CatchClause extends Place {
  /** As written: `const out_of_range& e`, or `...`. */
  readonly takes: string;
  readonly extent: Extent;
}

export interface TryBlock {
  readonly body: Extent;
  readonly handlers: readonly CatchClause[];
}

/** A try inside another comes after it. */
export function triesIn(file: SourceText): TryBlock[] {
  const { nodes, codeOf, lineAt } = syntaxOf(file);
  return nodes(/^TryStatement$/).flatMap((statement) => {
    const body = statement.getChild('CompoundStatement');
    const handlers = statement.getChildren('CatchClause').map((clause) => ({
      file: file.name,
      line: lineAt(clause.from),
      takes: codeOf(clause.getChild('ParameterList')).slice(1, -1).trim(),
      extent: extentOf(file, clause),
    }));
    return body ? { body: extentOf(file, body), handlers } : [];
  });
}

/** Those in a macro count. A `throw(…)` after a function's parameters is only a promise, and does not. */
export function throwsIn(file: SourceText): Place[] {
  const { nodes, code, lineAt } = syntaxOf(file);
  const promises = nodes(/^ThrowSpecifier$/).map(({ from }) => from);
  return [...code.matchAll(/\bthrow\b(?!\s*\(\s*\))/g)]
    .filter(({ index }) => !promises.includes(index))
    .map(({ index }) => ({ file: file.name, line: lineAt(index) }));
}
