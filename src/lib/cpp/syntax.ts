// The one place where C++ is parsed. The parser is large, so game pages must not import this.
import type { SyntaxNode, Tree } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { branchesOf, type Range } from './branches.ts';

export interface SourceText {
  /** A path from the submission's top, with forward slashes. */
  readonly name: string;
  readonly text: string;
}

/** Each text here is as long as the file's own and has the same lines, so offsets hold in all of them. */
export interface Syntax {
  /** Without comments, or branches that are compiled neither here nor on Linux. */
  readonly uncommented: string;
  /** The same, and with nothing between a literal's quotes. A pattern can match only code in this. */
  readonly code: string;
  /** The nodes of one kind that are not in such a branch, each before those inside it. */
  nodes(kind: RegExp): SyntaxNode[];
  /** The innermost node that starts at or covers an offset. */
  nodeAt(offset: number): SyntaxNode;
  /** A node's code on one line. */
  codeOf(node: Range | null | undefined): string;
  lineAt(offset: number): number;
  /** Whether this lies under an `#if` that asks which system it is on. */
  isForOnePlatform(offset: number): boolean;
  /** Where the code has a no-break space or its like. */
  readonly oddSpaces: readonly number[];
}

/** Web pages and word processors leave these. They look like a space or like nothing, and g++ refuses them. */
const ODD_SPACE = /[\u00A0\u1680\u2000-\u200D\u202F\u205F\u2060\u3000\uFEFF]/g;
const COMMENT = /^(Line|Block)Comment$/;
const LITERAL = /^(String|RawString|CharLiteral)$/;

export function parse(text: string): Tree {
  // The grammar knows only ASCII spaces, and does not join a comment that ends in a backslash to the next line.
  return parser.parse(`${text.replace(ODD_SPACE, ' ').replaceAll('\\\n', '  ')}\n`);
}

const blank = (text: string): string => text.replace(/[^\n]/g, ' ');
const blankInQuotes = (literal: string): string =>
  literal.length < 2
    ? blank(literal)
    : `"${blank(literal.slice(1, -1))}${literal.endsWith('\n') ? '\n' : '"'}`;

/** Each comes before those inside it. */
export function nodesIn(root: Tree | SyntaxNode, kind: RegExp): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  root.cursor().iterate((inner) => void (kind.test(inner.name) && found.push(inner.node)));
  return found;
}

/** The grammar leaves a macro's body as one token, so that is parsed in its turn. */
function literalsIn(tree: Tree, text: string): Range[] {
  const inMacros = nodesIn(tree, /^PreprocArg$/).flatMap(({ from, to }) =>
    nodesIn(parse(text.slice(from, to)), LITERAL).map((literal) => ({
      from: from + literal.from,
      to: Math.min(from + literal.to, to),
    })),
  );
  return [...nodesIn(tree, LITERAL), ...inMacros];
}

function replaced(text: string, ranges: readonly Range[], replace: (part: string) => string): string {
  let [result, done] = ['', 0];
  for (const { from, to } of ranges.toSorted((a, b) => a.from - b.from)) {
    if (to <= done) continue;
    result += text.slice(done, from) + replace(text.slice(Math.max(from, done), to));
    done = to;
  }
  return result + text.slice(done);
}

function read(text: string): Syntax {
  const tree = parse(text);
  const bare = replaced(text, nodesIn(tree, COMMENT), blank);
  const { skipped, forOnePlatform } = branchesOf(nodesIn(tree, /^PreprocDirective$/), bare);
  const withOddSpaces = replaced(replaced(bare, literalsIn(tree, text), blankInQuotes), skipped, blank);
  const code = withOddSpaces.replace(ODD_SPACE, ' ');
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  const isIn = (ranges: readonly Range[], offset: number): boolean =>
    ranges.some(({ from, to }) => offset >= from && offset < to);
  return {
    code,
    uncommented: replaced(bare, skipped, blank).replace(ODD_SPACE, ' '),
    nodes: (kind) => nodesIn(tree, kind).filter(({ from }) => !isIn(skipped, from)),
    nodeAt: (offset) => tree.resolveInner(offset, 1),
    codeOf: (node) => (node ? code.slice(node.from, node.to).replace(/\s+/g, ' ').trim() : ''),
    lineAt: (offset) => lineStarts.findLastIndex((start) => start <= offset) + 1,
    isForOnePlatform: (offset) => isIn(forOnePlatform, offset),
    oddSpaces: [...withOddSpaces.matchAll(ODD_SPACE)].map(({ index }) => index),
  };
}

const known = new WeakMap<SourceText, Syntax>();

/** Parses a file the first time that it is asked for. It copes with code that does not compile. */
export function syntaxOf(file: SourceText): Syntax {
  const syntax = known.get(file) ?? read(file.text);
  known.set(file, syntax);
  return syntax;
}

export function definesMain(file: SourceText): boolean {
  // By its heading alone, since an error further up can hide a definition from the parser.
  return /\b(_t|w)?main\s*\([^(){};]*\)\s*(try\s*|->\s*int\s*)?\{/.test(syntaxOf(file).code);
}

/** Those in comments and literals do no harm, and stay. */
export function withPlainSpaces(file: SourceText): SourceText {
  const odd = syntaxOf(file).oddSpaces.map((from) => ({ from, to: from + 1 }));
  return odd.length > 0 ? { ...file, text: replaced(file.text, odd, blank) } : file;
}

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

export function offsetOf({ text }: SourceText, { line, column }: Position): number {
  const lines = text.split('\n', line);
  const before = new TextEncoder().encode(lines.pop()).subarray(0, column - 1);
  return lines.reduce((offset, { length }) => offset + length + 1, new TextDecoder().decode(before).length);
}

const isInOrder = (a: Position, b: Position): boolean => (a.line - b.line || a.column - b.column) <= 0;

export function contains(
  { file, first, last }: Extent,
  place: Position & { readonly file: string },
): boolean {
  return file === place.file && isInOrder(first, place) && isInOrder(place, last);
}
