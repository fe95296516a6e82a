// Visual Studio's std::exception takes a message. The standard one does not, but std::runtime_error does.
import { classesIn } from '../../cpp/source-facts.ts';
import { syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import { MAY_REFUSE, swap, type Adaptation } from './submission.ts';

const EXCEPTION = String.raw`(?:(?:::)?\bstd[ \t]*::[ \t]*)?\bexception\b`;
/** The argument's text runs to the first bracket that closes, or to the end of the statement. */
const CONSTRUCTED = new RegExp(
  String.raw`(${EXCEPTION})(?:[ \t]+\w+)?\s*[({]([^;{}()]{0,300}(?:\([^;{}]{0,300})?)`,
  'g',
);
const AS_BASE = new RegExp(
  String.raw`\b((?:class|struct)\s+(\w+)(?:\s+final)?\s*:\s*(?:(?:public|virtual)\s+)*)(${EXCEPTION})`,
  'g',
);
const INITIALISER_OF = /(\w+)\s*\([^(){};]*\)\s*(?:noexcept\s*)?:(?!:)(?:[^;{}]*,)?\s*$/;
const LOOK_BACK = 400;

const NOTE = {
  id: 'exception-message',
  stopsGcc: true,
  message: `Only Visual Studio lets exception take a message, so runtime_error is used here. ${MAY_REFUSE}: use runtime_error, from <stdexcept>.`,
};

interface Use {
  readonly offset: number;
  readonly written: string;
  /** The class whose constructor this initialises the base of. */
  readonly owner?: string;
}

function isMessage(argument: string, code: string): boolean {
  const [name] = /^\w+(?=\s*(,|$))/.exec(argument) ?? [];
  if (name) return new RegExp(String.raw`\bchar\b[\s*]{1,20}(const[\s*]{1,20})?${name}\b`).test(code);
  return /^[(\s]*"|\.\s*(c_str|data|what)\s*\(/.test(argument);
}

const known = new WeakMap<SourceText, Use[]>();

function usesIn(file: SourceText): Use[] {
  const { code } = syntaxOf(file);
  const uses =
    known.get(file) ??
    [...code.matchAll(CONSTRUCTED)]
      .filter(({ 2: argument }) => isMessage(argument.trim(), code))
      .map(({ 1: written, index }) => ({
        offset: index,
        written,
        owner: INITIALISER_OF.exec(code.slice(Math.max(0, index - LOOK_BACK), index))?.[1],
      }));
  known.set(file, uses);
  return uses;
}

/** <stdexcept> has to come in without moving a line: in place of <exception>, or on an empty line near the top. */
function includeStdexcept(file: SourceText): Adaptation[] {
  const [{ text }, { code }] = [file, syntaxOf(file)];
  const swapped = [...code.matchAll(/(#[ \t]*include[ \t]*<)exception>/g)];
  if (swapped.length > 0)
    return swapped.map(({ 1: before, index }) => swap(index + before.length, 'exception', 'stdexcept'));
  const empty = /(^[ \t]*#[ \t]*include.*\n)\n/m.exec(code);
  const offset = empty ? empty.index + empty[1].length : -1;
  return text[offset] === '\n' && !text.slice(empty?.index, offset).includes('/*')
    ? [swap(offset, '', '#include <stdexcept>')]
    : [];
}

export function messageExceptions(file: SourceText, all: readonly SourceText[]): Adaptation[] {
  const everyUse = all.flatMap(usesIn);
  if (everyUse.length === 0 || all.flatMap(classesIn).some(({ name }) => name === 'exception')) return [];
  const bases = [...syntaxOf(file).code.matchAll(AS_BASE)].filter(({ 2: name }) =>
    everyUse.some(({ owner }) => owner === name),
  );
  return [
    ...includeStdexcept(file),
    ...usesIn(file).map(({ offset, written }) => swap(offset, written, 'std::runtime_error', NOTE)),
    ...bases.map(({ 1: before, 3: base, index }) => swap(index + before.length, base, 'std::runtime_error')),
  ];
}
