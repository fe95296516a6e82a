// The source text of what the compiler names only by a line and a column.
import type { SyntaxNode } from '@lezer/common';
import type { Place } from './listing.ts';
import { offsetOf, syntaxOf, type Position, type SourceText } from './syntax.ts';

const LONGEST = 60;

/** On one line, and cut short if it is long. */
function textOf(file: SourceText, { from, to }: Pick<SyntaxNode, 'from' | 'to'>): string {
  const text = syntaxOf(file)
    .uncommented.slice(from, to)
    .replace(/[\s\p{Cc}\p{Cf}]+/gu, ' ')
    .replaceAll('`', '’')
    .trim();
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function* outwards(file: SourceText, position: Position): Iterable<SyntaxNode> {
  let node: SyntaxNode | null = syntaxOf(file).nodeAt(offsetOf(file, position));
  for (; node && !/Statement$|Declaration$/.test(node.name); node = node.parent) yield node;
}

function subscriptAt(file: SourceText, position: Position, nth: number): SyntaxNode | undefined {
  const offset = offsetOf(file, position);
  const all = [...outwards(file, position)].filter(
    ({ name, firstChild }) => name === 'SubscriptExpression' && offset < (firstChild?.to ?? 0),
  );
  return all.at(nth);
}

/** The variable, member or element that is read here. The compiler places `x++` and `x += 1` at the operator. */
export function valueAt(
  file: SourceText,
  position: Position,
  isElement: boolean = false,
): string | undefined {
  const [leaf, parent] = outwards(file, position);
  const element = isElement && !/Op$/.test(leaf?.name ?? '') ? subscriptAt(file, position, -1) : undefined;
  if (element ?? !leaf) return element && textOf(file, element);
  const operand = parent?.getChildren('Expression').at(0);
  if (/^(Update|Assignment)Expression$/.test(parent?.name ?? '') && !leaf.name.endsWith('Identifier'))
    return operand && textOf(file, operand);
  if (leaf.name === 'Identifier') return textOf(file, leaf);
  const whole = leaf.name === 'PointerExpression' ? leaf : parent;
  return /^(Field|Pointer)Expression$/.test(whole?.name ?? '') ? textOf(file, whole) : undefined;
}

/** What is indexed here, and whether only the element's address is taken. */
export function containerAt(
  file: SourceText,
  position: Position,
  nth: number | 'member',
): { name?: string; isAddress: boolean } {
  const [, member] = outwards(file, position);
  const node = nth === 'member' ? member : subscriptAt(file, position, nth);
  const before = syntaxOf(file).code.slice(0, node?.from ?? offsetOf(file, position));
  return {
    name: node?.firstChild ? textOf(file, node.firstChild) : undefined,
    isAddress: /(?<![&\w)\]]\s*)&[\s(]*$/.test(before.slice(-80)),
  };
}

export function divisorAt(file: SourceText, position: Position): string | undefined {
  const operation = [...outwards(file, position)].find(({ name }) =>
    /^(Binary|Assignment)Expression$/.test(name),
  );
  return operation?.lastChild ? textOf(file, operation.lastChild) : undefined;
}

function lineRange(
  files: readonly SourceText[],
  { file: name, line }: Place,
): { file?: SourceText; from: number; to: number } {
  const file = files.find((one) => one.name === name);
  const lines = file?.text.split('\n', line) ?? [];
  const to = lines.join('\n').length;
  return { file, from: to - (lines.at(-1)?.length ?? 0), to };
}

/** Without its comments, or what is in its literals. */
export function codeOnLine(files: readonly SourceText[], place: Place): string {
  const { file, from, to } = lineRange(files, place);
  return file ? syntaxOf(file).code.slice(from, to) : '';
}

/** As a sentence may quote it. */
export function quotedLine(files: readonly SourceText[], place: Place): string {
  const { file, ...range } = lineRange(files, place);
  return file ? textOf(file, range).replace(/^\} ?| ?[;{]$/g, '') : '';
}

/** The line of each `case` of the `switch` that starts on a line. */
export function casesAt(files: readonly SourceText[], place: Place): number[] {
  const { file, from, to } = lineRange(files, place);
  if (!file) return [];
  const { nodes, lineAt } = syntaxOf(file);
  const statement = nodes(/^SwitchStatement$/).find((node) => node.from >= from && node.from < to);
  const ownerOf = ({ parent }: SyntaxNode): SyntaxNode | null =>
    parent && parent.name !== 'SwitchStatement' ? ownerOf(parent) : parent;
  return nodes(/^case$/)
    .filter((node) => statement && ownerOf(node)?.from === statement.from)
    .map((node) => lineAt(node.from));
}

/** Where a class declares a member of this name. */
export function memberDeclarations(file: SourceText, name: string): (Place & { readonly owner: string })[] {
  const { nodes, codeOf, lineAt } = syntaxOf(file);
  return nodes(/^FieldIdentifier$/)
    .filter((node) => codeOf(node) === name && node.parent?.name === 'FieldDeclaration')
    .map((node) => ({
      file: file.name,
      line: lineAt(node.from),
      owner: codeOf(node.parent?.parent?.parent?.getChild('TypeIdentifier')),
    }));
}
