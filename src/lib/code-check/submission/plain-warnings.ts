// The warnings that point to a wrong game. Any other is noise to a beginner.
import type { SyntaxNode } from '@lezer/common';
import type { Diagnostic } from '../../compiler/types.ts';
import { syntaxOf, type SourceText } from '../../cpp/syntax.ts';

const MOST_OF_A_KIND = 20;

const UNSET = (name: string): string =>
  `${name} is read before it has a value, so it holds junk. Give it one where you declare it.`;
const MAYBE_UNSET = (name: string): string =>
  `${name} may be read before it has a value. Give it one where you declare it.`;
const ALWAYS_THE_SAME =
  'This condition comes out the same whatever the values are. Check && against ||, and the numbers.';

/** By flag. Each is given the first name that the message quotes, and the message. */
const WARNINGS: Readonly<Record<string, string | ((name: string, message: string) => string | undefined)>> = {
  uninitialized: UNSET,
  'sometimes-uninitialized': MAYBE_UNSET,
  'conditional-uninitialized': MAYBE_UNSET,
  'uninitialized-const-reference': MAYBE_UNSET,
  parentheses: (_, message) =>
    message.includes('assignment')
      ? 'A single = stores a value. It does not compare, as == does.'
      : message.includes('comparison')
        ? 'Comparisons cannot be chained. Write a < b && b < c.'
        : 'The operators here do not group as they seem to. Add brackets.',
  'constant-logical-operand':
    'A value by itself beside || or && is always true. Each side needs a whole comparison of its own.',
  'unused-comparison': 'This compares and throws the answer away. To store a value, write a single =.',
  'return-type':
    'This function can reach its end without a return, and then its result is junk. Return a value on every path.',
  'return-mismatch': "This return does not fit the function's return type.",
  exceptions: (_, message) =>
    message.includes('earlier handler')
      ? 'This handler can never run, because an earlier, more general one catches first. Put the most specific handler first.'
      : 'This function may not throw, so a throw here ends the program.',
  'empty-body':
    'The semicolon straight after the condition is the whole body, so the lines below are not controlled by it.',
  'misleading-indentation':
    'This line is indented as if it belonged to the statement above, but it does not. Add braces.',
  'dangling-else': 'This else belongs to the nearest if, whatever the indentation says. Add braces.',
  'tautological-overlap-compare': ALWAYS_THE_SAME,
  'tautological-constant-out-of-range-compare': ALWAYS_THE_SAME,
  'tautological-constant-compare': ALWAYS_THE_SAME,
  'tautological-compare': ALWAYS_THE_SAME,
  'logical-not-parentheses': 'The ! applies only to the left side. Write !(a == b), or a != b.',
  'pointer-bool-conversion': (name) =>
    `${name} without brackets is always true. To call it, write ${name}().`,
  'vexing-parse': 'With empty brackets this declares a function, not an object. Leave the brackets out.',
  'self-assign':
    'This stores a variable in itself, which changes nothing. For a member, write this->name = name.',
  'self-assign-field': 'This stores a member in itself, which changes nothing.',
  'infinite-recursion': 'This function always calls itself, so it never returns.',
  'for-loop-analysis': "Nothing in this loop changes its condition. Check the loop's counter.",
  'array-bounds':
    'This index is outside the array. The first element is [0], and the last is one less than the size.',
  'division-by-zero': 'This divides by zero.',
  'return-stack-address':
    'This returns a local variable by reference or address, but it is gone once the function returns.',
  'string-compare': 'Text in double quotes is compared by where it is stored, not by its letters.',
  'string-plus-int':
    'Adding a number to text in quotes skips its first letters. Print the number separately, or use to_string.',
  'pointer-integer-compare':
    "This compares text or an address with a number. A single character goes in single quotes: 'A'.",
  'int-conversion':
    "This mixes up text or an address with a number. A single character goes in single quotes: 'A'.",
  multichar: 'Single quotes hold one character. Put text in double quotes.',
  format: 'The % code does not match what is given for it. printf takes a value, and scanf takes an address.',
  'format-insufficient-args': 'There are more % codes than values, so junk is printed.',
  'format-extra-args': 'There are more values than % codes, so one is not used.',
  'implicit-function-declaration': (name) =>
    `${name} is called before it is declared, which newer compilers refuse. Add its #include, or its prototype above.`,
};

export function plainWarning(flag: string | undefined, message: string): string | undefined {
  const key = flag?.slice('-W'.length) ?? '';
  const plain = Object.hasOwn(WARNINGS, key) ? WARNINGS[key] : undefined;
  return typeof plain === 'function' ? plain(/'([^']+)'/.exec(message)?.[1] ?? 'This', message) : plain;
}

const COMPARISON_THEN_CONSTANT =
  /[=!]=\s*(?:\w+|" +")\s*\)?\s*(?:\|\||&&|\bor\b|\band\b)\s*(?:[1-9]\d*|" +")(?=\s*(?:[);?]|\|\||&&|or\b|and\b))/g;

/** `(winner = 'A') ? 1 : 0`. The compiler takes brackets to mean that an assignment in a test is meant. */
export function assignedTests(files: readonly SourceText[]): Diagnostic[] {
  return files.flatMap((file) => {
    const { nodes, code, codeOf, lineAt } = syntaxOf(file);
    const isTest = ({ parent, from, to }: SyntaxNode): boolean =>
      parent?.name === 'ConditionClause' ||
      /^\s*(\?|&&|\|\|)/.test(code.slice(to)) ||
      /(&&|\|\|)$/.test(code.slice(0, from).trimEnd());
    return nodes(/^ParenthesizedExpression$/)
      .filter((node) => /^\( ?[\w.]+ ?= ?([\w.]+|" +") ?\)$/.test(codeOf(node)) && isTest(node))
      .slice(0, MOST_OF_A_KIND)
      .map(({ from }) => ({
        severity: 'warning',
        file: file.name,
        line: lineAt(from),
        flag: '-Wparentheses',
        message: 'using the result of an assignment as a condition',
      }));
  });
}

/** `sum == 7 || 11`. The compiler warns only when what is left of the `||` is not a comparison. */
export function bareConstants(files: readonly SourceText[]): Diagnostic[] {
  return files.flatMap((file) => {
    const { code, lineAt } = syntaxOf(file);
    return (
      [...code.matchAll(COMPARISON_THEN_CONSTANT)]
        // assert(a == b && "why") is an idiom.
        .filter(({ 0: found, index }) => file.text[index + found.length - 1] !== '"' || !found.includes('&&'))
        .slice(0, MOST_OF_A_KIND)
        .map(({ index }) => ({
          severity: 'warning',
          file: file.name,
          line: lineAt(index),
          flag: '-Wconstant-logical-operand',
          message: 'logical operator with a constant operand',
        }))
    );
  });
}
