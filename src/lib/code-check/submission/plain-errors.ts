// The compiler's commonest complaints, in a beginner's words.
import { distinctBy } from '../../base/collections.ts';
import type { Diagnostic } from '../../compiler/types.ts';
import { LIBRARY_NAMES } from '../../cpp/library.ts';
import { classesIn } from '../../cpp/source-facts.ts';
import { functionsIn } from '../../cpp/source-facts.ts';
import { syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import type { ExplainedDiagnostic } from '../report.ts';
import { explainLimit } from './compiler-limits.ts';
import { isHeader } from './entries.ts';
import { explainLinkError } from './link-errors.ts';
import { assignedTests, bareConstants, plainWarning } from './plain-warnings.ts';

/** Names that so many headers give that the library's table leaves them out. */
const IN_STD: Readonly<Record<string, string>> = { iostream: 'endl ostream', string: 'getline' };
const FROM_C: Readonly<Record<string, string>> = {
  'time.h': 'time_t',
  'stdio.h': 'NULL',
  'stdbool.h': 'bool true false',
};
/** A beginner's own variable is as likely to have one of these names. */
const ALSO_PLAIN_WORDS = ['count', 'sort', 'reverse', 'shuffle', 'find', 'floor', 'round'];

const headerOf = (name: string, table: Readonly<Record<string, string>>): string | undefined =>
  Object.keys(table).find((header) => table[header].split(' ').includes(name));

interface Context {
  readonly error: Diagnostic;
  readonly files: readonly SourceText[];
}

function undeclared(written: string, { error, files }: Context): string {
  const name = written.replace(/^std::/, '');
  const isLibrarys = !ALSO_PLAIN_WORDS.includes(name) || error.message.includes("namespace 'std'");
  const known = isLibrarys ? LIBRARY_NAMES.get(name) : undefined;
  const fromC = known?.cHeader ?? headerOf(name, FROM_C);
  const isPlainC = fromC && !error.message.includes("namespace 'std'");
  const inStd = isPlainC ? undefined : (known?.header ?? headerOf(name, IN_STD));
  const [, meant] = /did you mean '([^']+)'/.exec(error.message) ?? [];
  if (meant === `std::${name}`)
    return `${name} is in the standard library. Write std::${name}, or put using namespace std; after the #includes.`;
  if (inStd && /\bstd\b/.test(error.message))
    return `std::${name} needs #include <${inStd}> at the top of this file.`;
  if (inStd)
    return `${name} needs #include <${inStd}> at the top of this file, and std:: before it (or using namespace std;).`;
  if (fromC) return `${name} needs #include <${fromC}> at the top of this file.`;
  if (name === 'std')
    return 'Nothing from the standard library is included yet. Add an #include, such as <iostream>, at the top of this file.';
  const home = files.find(
    (file) =>
      isHeader(file.name) &&
      file.name !== error.file &&
      classesIn(file).some((declared) => declared.name === name),
  );
  if (home)
    return `${name} is declared in ${home.name}. Add #include "${home.name}" at the top of this file; if it is there, check that no two headers share a guard name.`;
  return `${name} is not declared at this point. ${meant ? `Did you mean ${meant}?` : 'Check its spelling and capitals, and that it is declared above here and not inside other braces.'}`;
}

function redefinition(name: string, { error, files }: Context): string {
  const header = files.find((file) => file.name === error.file && isHeader(file.name));
  return header && !/#\s*(pragma\s+once|ifndef\s+(\w+)\s+#\s*define\s+\2\b)/.test(syntaxOf(header).code)
    ? `${name} is defined twice, because ${header.name} is included twice and has no working include guard. Put #pragma once on its first line.`
    : `${name} is defined twice. Keep one definition; to change a variable, leave its type off.`;
}

/** Braces in place of a declaration's semicolon define the function, so the slip is there and not where the compiler stops. */
function emptyBody(error: Diagnostic, files: readonly SourceText[]): ExplainedDiagnostic | undefined {
  const name = /^redefinition of '(\w+)'/.exec(error.message)?.[1];
  const functions = name ? files.flatMap(functionsIn) : [];
  const again = functions.find(({ file, line }) => file === error.file && line === error.line);
  const empty = functions.find(
    (one) =>
      one !== again &&
      one.name === again?.name &&
      one.words.size === 0 &&
      one.parameters.length === again.parameters.length,
  );
  if (!empty || !again) return undefined;
  const plain = `The empty braces here define ${name}, and ${again.file} defines it again on line ${again.line}. A declaration has no braces.`;
  return { ...error, file: empty.file, line: empty.line, column: undefined, plain };
}

type Wording = string | ((name: string, context: Context) => string);

/** The first that matches is used, and is given the pattern's first group. */
const ERRORS: readonly (readonly [RegExp, Wording])[] = [
  [
    /^expected ';' after (?:class|struct|enum)/,
    'A class or struct ends with a semicolon after its closing brace: };',
  ],
  [/^expected ';'/, 'A semicolon is missing here, or at the end of the line before.'],
  [
    /^expected '\}'|^function definition is not allowed here|^missing '\}'/,
    'A closing brace } is missing somewhere above this point. Each { needs its own }.',
  ],
  [/^extraneous closing brace/, 'This } closes nothing. There is one too many, or a { is missing above.'],
  [
    /^expected '([()\]])'/,
    (bracket): string => `A ${bracket} is missing on this line. Check that the brackets pair up.`,
  ],
  [/^missing terminating/, 'A quote is opened on this line and never closed.'],
  [/^unterminated \/\* comment/, 'This comment is never closed with */.'],
  [
    /^unterminated conditional directive/,
    'This #if or #ifndef has no #endif. Add one at the end of the file.',
  ],
  [/^#endif without #if/, 'This #endif has no #ifndef above it. Check the first lines of the file.'],
  [
    /^(?:unexpected character|character <U\+)|non-ASCII/,
    'This line has a character that is not C++, such as a curly quote from a document. Type it again.',
  ],
  [
    /^'(.+)' file not found/,
    (name): string =>
      `There is no file named ${name}. Check the spelling, and that it was handed in with the others.`,
  ],
  [
    /^'(\w+)' is a (?:private|protected) member/,
    (name): string =>
      `${name} is private, so only its own class may use it. Call a public function, such as a getter, or declare it under public:.`,
  ],
  [
    /^'this' argument to member function '(\w+)' has type 'const /,
    (name): string =>
      `${name}() is called on a const object but is not marked const. If it changes nothing, add const after ${name}() in both the .h and the .cpp; otherwise drop const from the object.`,
  ],
  [/^no (?:member|type|template) named '(\w+)' in namespace 'std'/, undeclared],
  [/^implicit instantiation of undefined template 'std::(?:basic_)?(\w+)/, undeclared],
  [/^(?:use of undeclared identifier|unknown type name|no template named) '(\w+)'/, undeclared],
  [
    /^no member named '(\w+)' in/,
    (name): string =>
      `The class has no member named ${name}. Check its spelling and capitals against the class's declaration.`,
  ],
  [/^redefinition of '(\w+)'/, redefinition],
  [
    /^out-of-line (?:definition|declaration) of '(~?\w+)'/,
    (name): string =>
      `This ${name} does not match any that the class declares. The name, parameters and const must be the same in the .h and the .cpp.`,
  ],
  [
    /^conflicting types for '(\w+)'/,
    (name): string =>
      `${name} does not match its prototype, or is called above with none. Put a matching prototype at the top.`,
  ],
  [
    /^reference to non-static member function must be called/,
    'This names a function without calling it. Add () after its name.',
  ],
  [
    /^no matching (?:member )?(?:function for call to|constructor for initialization of) '(.+?)'/,
    (name): string => `The values given to ${name} do not match its parameters, in number or in type.`,
  ],
  [
    /^too (few|many) arguments to function call/,
    (amount): string => `This call gives too ${amount} values for the function's parameters.`,
  ],
  [
    /^cannot jump from switch/,
    'A variable is declared in a case above this one. Put braces around that case.',
  ],
  [
    /^invalid operands to binary expression \('(?:std::)?(?:basic_)?(i|o)stream\b/,
    (kind): string =>
      kind === 'i'
        ? 'cin reads with >>, and only into a variable of a plain type, such as int, char or string.'
        : 'cout prints with <<, and only plain values such as numbers and text. Put brackets around a comparison.',
  ],
  [/^expected catch/, 'A try block must be followed directly by a catch block.'],
  [/^(?:expression is not assignable)/, 'The left side of this = is not a variable. To compare, write ==.'],
];

function plainError(context: Context): string | undefined {
  const { message, flag } = context.error;
  for (const [pattern, wording] of ERRORS) {
    const match = pattern.exec(message);
    if (match) return typeof wording === 'string' ? wording : wording(match[1], context);
  }
  return plainWarning(flag, message);
}

const WITHOUT_HASH =
  /^[ \t]*((?:ifndef|ifdef|define|pragma)(?=[ \t]+\w+[ \t\d]*$)|include(?=[ \t]*(<[\w./]+>|" +")[ \t]*$)|endif(?=[ \t]*$))/gm;

/** The handout's Dice.h has this fault. All the errors after it are its echoes. */
function directivesWithoutHash(
  files: readonly SourceText[],
  errors: readonly Diagnostic[],
): ExplainedDiagnostic[] {
  return files.flatMap((file) => {
    const { code, lineAt } = syntaxOf(file);
    return [...code.matchAll(WITHOUT_HASH)].slice(0, errors.length).flatMap(({ 1: word, index }) => {
      const error = errors.find((one) => one.file === file.name && one.line === lineAt(index));
      return error ? [{ ...error, plain: `${word} is missing its #. Write #${word}.` }] : [];
    });
  });
}

/** Errors first, then the warnings that matter. */
export function explain(
  diagnostics: readonly Diagnostic[],
  files: readonly SourceText[],
): ExplainedDiagnostic[] {
  const isStudents = ({ file }: Diagnostic): boolean => files.some(({ name }) => name === file);
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const causes = directivesWithoutHash(files, errors);
  if (causes.length > 0) return causes;
  const explained = errors.map((error): ExplainedDiagnostic => {
    const placed = isStudents(error) ? error : { severity: error.severity, message: error.message };
    return (
      explainLimit(placed) ??
      explainLinkError(placed, files) ??
      emptyBody(placed, files) ?? { ...placed, plain: plainError({ error, files }) }
    );
  });
  const warnings = [...diagnostics, ...bareConstants(files), ...assignedTests(files)]
    .filter((one) => one.severity === 'warning' && isStudents(one))
    .map((one): ExplainedDiagnostic => ({ ...one, plain: plainWarning(one.flag, one.message) }))
    .filter(({ plain }) => plain !== undefined);
  // A header's fault is met once for each file that includes it.
  return distinctBy(
    [...explained, ...warnings],
    (one) => `${one.file}:${one.line}:${one.plain ?? one.message}`,
  );
}
