// What a submission's source contains, from its syntax, so that comments and strings never count.
import type { SyntaxNode } from '@lezer/common';
import type { Place } from './listing.ts';
import { extentOf, syntaxOf, type Extent, type SourceText } from './syntax.ts';

export interface Definition extends Place {
  /** With its class, if it has one: `Die::roll`. */
  readonly name: string;
  readonly returns: string;
  readonly parameters: readonly string[];
  readonly lastLine: number;
  /** More than one source file may have it: it is inline, static, a template, or inside its class. */
  readonly mayRepeat: boolean;
  /** Each keyword and name in its body. */
  readonly words: ReadonlySet<string>;
}

export interface SourceFacts {
  readonly functions: readonly Definition[];
  readonly classes: readonly (Place & { readonly name: string })[];
  /** Where each keyword and name is first used. */
  readonly words: ReadonlyMap<string, Place>;
  readonly throws: readonly Place[];
  /** Each file's code without its comments. */
  readonly code: ReadonlyMap<string, string>;
}

const WORD = /\b[A-Za-z_]\w*/g;

function descendant(node: SyntaxNode | null, name: string): SyntaxNode | undefined {
  for (let child = node?.firstChild; child; child = child.nextSibling) {
    const found =
      child.name === name ? child : child.name.endsWith('Declarator') ? descendant(child, name) : undefined;
    if (found) return found;
  }
  return undefined;
}

const CLASS = /^(Class|Struct)Specifier$/;
const hasMembers = (node: SyntaxNode): boolean => node.getChild('FieldDeclarationList') !== null;

/** Outermost first. */
function classesAround({ parent }: SyntaxNode): SyntaxNode[] {
  return parent ? [...classesAround(parent), ...(CLASS.test(parent.name) ? [parent] : [])] : [];
}

export function functionsIn(file: SourceText): Definition[] {
  const { nodes, codeOf, lineAt } = syntaxOf(file);
  return nodes(/^FunctionDefinition$/).flatMap((node) => {
    const declarator = descendant(node, 'FunctionDeclarator');
    if (!declarator) return [];
    const owners = classesAround(node).map((owner) => codeOf(owner.getChild('TypeIdentifier')));
    const returns = codeOf({ from: node.from, to: declarator.from });
    const parameters = declarator.getChild('ParameterList')?.getChildren('ParameterDeclaration') ?? [];
    return {
      file: file.name,
      line: lineAt(declarator.from),
      lastLine: lineAt(node.to - 1),
      name: [...owners, codeOf(declarator.firstChild).replaceAll(' ', '')].join('::'),
      returns,
      parameters: parameters.map(codeOf).filter((one) => one !== 'void'),
      mayRepeat:
        owners.length > 0 ||
        node.parent?.name === 'TemplateDeclaration' ||
        /\b(inline|static|constexpr)\b/.test(returns),
      words: new Set(codeOf(node.getChild('CompoundStatement') ?? node.getChild('TryStatement')).match(WORD)),
    };
  });
}

export function classesIn(file: SourceText): SourceFacts['classes'] {
  const { nodes, codeOf, lineAt } = syntaxOf(file);
  return nodes(CLASS)
    .filter(hasMembers)
    .map((node) => ({
      file: file.name,
      line: lineAt(node.from),
      name: codeOf(node.getChild('TypeIdentifier')),
    }));
}

/** Every name that the file gives to something of its own. */
export function namesDeclaredIn(file: SourceText): string[] {
  const { nodes, codeOf } = syntaxOf(file);
  const isDeclared = ({ name, parent, prevSibling }: SyntaxNode): boolean => {
    if (name === 'TypeIdentifier')
      return /Specifier$|^(TypeDefinition|AliasDeclaration)$/.test(parent?.name ?? '');
    if (/Declarator$|^Enumerator$/.test(parent?.name ?? '')) return !prevSibling?.name.endsWith('Identifier');
    return /^(Field|Parameter|OptionalParameter)?Declaration$|^(PreprocDirective|ForRangeLoop)$/.test(
      parent?.name ?? '',
    );
  };
  return nodes(/^(Field|Type)?Identifier$/)
    .filter(isDeclared)
    .map(codeOf);
}

export function readSource(files: readonly SourceText[]): SourceFacts {
  const words = new Map<string, Place>();
  for (const file of files) {
    const { code, lineAt } = syntaxOf(file);
    for (const { 0: word, index } of code.matchAll(WORD))
      if (!words.has(word)) words.set(word, { file: file.name, line: lineAt(index) });
  }
  return {
    functions: files.flatMap(functionsIn),
    classes: files.flatMap(classesIn),
    words,
    throws: files.flatMap(throwsIn),
    code: new Map(files.map((file) => [file.name, syntaxOf(file).uncommented])),
  };
}

/** The compiled code does not know a handler's line, so it is read from the source. */
export interface CatchClause extends Place {
  /** The type that it asks for: `out_of_range`, `const char*`, or `...`. */
  readonly type: string;
  readonly extent: Extent;
}

export interface TryBlock {
  readonly body: Extent;
  readonly handlers: readonly CatchClause[];
}

function typeCaughtBy(clause: SyntaxNode, file: SourceText): string {
  const parameter = clause.getChild('ParameterList')?.getChild('ParameterDeclaration');
  if (!parameter) return '...';
  const to = descendant(parameter, 'Identifier')?.from ?? parameter.to;
  const type = syntaxOf(file)
    .codeOf({ from: parameter.from, to })
    .replace(/ ?&| (?=\*)/g, '');
  return type.includes('*')
    ? type.replace(/^(.+) const\*/, 'const $1*')
    : type.replace(/^const | const$/, '');
}

/** A try inside another comes after it. */
export function triesIn(file: SourceText): TryBlock[] {
  const { nodes, lineAt } = syntaxOf(file);
  return nodes(/^TryStatement$/).flatMap((statement) => {
    const body = statement.getChild('CompoundStatement');
    const handlers = statement.getChildren('CatchClause').map((clause) => ({
      file: file.name,
      line: lineAt(clause.from),
      type: typeCaughtBy(clause, file),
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
