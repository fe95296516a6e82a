// The linker names a symbol and no line, so the line is looked for in the source.
import type { Diagnostic } from '../../compiler/types.ts';
import type { Place } from '../../cpp/listing.ts';
import { syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import type { ExplainedDiagnostic } from '../report.ts';
import { isHeader } from './entries.ts';

const escaped = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');
const BODY = String.raw`\s*\([^(){};]*\)[\s\w]{0,40}[{:]`;
const NO_MAIN =
  'There is no main function. Add the file that has it, and check that it is spelt main, in lower case.';

function find(pattern: string, files: readonly SourceText[]): Place | undefined {
  for (const file of files) {
    const { code, lineAt } = syntaxOf(file);
    const offset = code.search(new RegExp(String.raw`(?<![\w~])${pattern}`));
    if (offset >= 0) return { file: file.name, line: lineAt(offset) };
  }
  return undefined;
}

export function explainLinkError(
  error: Diagnostic,
  files: readonly SourceText[],
): ExplainedDiagnostic | undefined {
  const [, kind, symbol, where] =
    /^(undefined|duplicate) symbol: (.+?)(?: \(in (.+ and .+)\))?$/.exec(error.message) ?? [];
  if (!kind) return undefined;
  const isMain = /^(main|__main_void|__main_argc_argv|__original_main)$/.test(symbol);
  const name = isMain ? 'main' : symbol.replace(/^vtable for /, '').replace(/(\[abi:\w+\])?\(.*/, '');
  const [member, owner] = name.split('::').reverse();
  const own = files.filter((file) => file.name === error.file);
  const [headers, sources] = [true, false].map((is) => files.filter((file) => isHeader(file.name) === is));
  const at = (place: Place | undefined, plain: string): ExplainedDiagnostic => ({
    ...error,
    ...place,
    plain,
  });

  if (kind === 'duplicate') {
    const definition = `(${escaped(name)}${BODY}|${escaped(name)}\\s*[=;[])`;
    const inHeader = find(definition, headers);
    const plain = isMain
      ? `A program has exactly one main, and there is one in each of ${where ?? 'two files'}. Remove the one that you do not want.`
      : inHeader
        ? `${name} is defined in a header, so each file that includes it gets a copy. Leave only its declaration here, and define it in one .cpp file.`
        : `${name} is defined in both ${where ?? 'of two files'}. Keep one definition.`;
    return at(inHeader ?? find(definition, own), plain);
  }
  if (isMain) return at(undefined, NO_MAIN);
  if (symbol.startsWith('vtable for ')) {
    const place = find(`(class|struct)\\s+${escaped(member)}\\b`, files);
    return at(place, `A virtual function of ${name} is declared but never defined. Give each one a body.`);
  }

  const ownerless = owner && find(`\\w+[ \\t*&]+${escaped(member)}${BODY}`, sources);
  if (ownerless)
    return at(
      ownerless,
      `${name} is never defined: this function lacks its class's name. Write ${name} here.`,
    );
  const declaring = owner
    ? files.filter((file) => find(`(class|struct)\\s+${escaped(owner)}\\s*[{:]`, [file]))
    : [...headers, ...own];
  const place =
    find(`${escaped(member)}\\s*\\(`, [...declaring, ...own, ...files]) ??
    find(`${escaped(member)}\\b`, [...declaring, ...files]);
  const plain = `${name} is declared or used here but never defined. Check that its file was handed in, and that the definition has the same spelling and parameters.`;
  return at(place, plain);
}
