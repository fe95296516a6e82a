// What builds here but not under g++, besides the Windows habits that are adapted.
import { baseName } from '../../base/paths.ts';
import { withoutRepeats } from '../../compiler/diagnostics.ts';
import type { Diagnostic } from '../../compiler/types.ts';
import { filesMeantBy, includesIn, includesOf, translationUnits } from '../../cpp/includes.ts';
import { KNOWN_HEADERS, LIBRARY_NAMES } from '../../cpp/library.ts';
import { functionsIn, namesDeclaredIn } from '../../cpp/source-facts.ts';
import { syntaxOf, type SourceText } from '../../cpp/syntax.ts';
import { isHeader } from './entries.ts';
import type { CodeNote } from './submission.ts';

export const ODD_SPACES = 'no-break-spaces';

function oddSpaces(file: SourceText): CodeNote[] {
  const { oddSpaces: offsets, lineAt } = syntaxOf(file);
  if (offsets.length === 0) return [];
  const message =
    'The code has no-break spaces, which come from copying a handout or a web page. They look like ordinary spaces, but g++ refuses them. Replace them with ordinary ones.';
  return [{ id: ODD_SPACES, file: file.name, line: lineAt(offsets[0]), message }];
}

function includedSources(file: SourceText, all: readonly SourceText[]): CodeNote[] {
  return includesIn(file).flatMap((include) => {
    const [meant] = filesMeantBy(include, file, all);
    if (!meant || isHeader(meant.name) || functionsIn(meant).every(({ mayRepeat }) => mayRepeat)) return [];
    const name = baseName(meant.name);
    return {
      id: 'included-source',
      file: file.name,
      line: syntaxOf(file).lineAt(include.offset),
      message: `This includes ${name}, so g++ *.cpp compiles that file twice and stops with “multiple definition”. Include only .h files.`,
    };
  });
}

/** A name that is no member and is in no namespace but std. A line that begins with # is passed over. */
const USE = /^[ \t]*#.*|(?<![\w.]|->|::)(std::)?([A-Za-z_]\w*)/gm;

/** This compiler's headers bring in more of each other than g++'s do. */
function missingIncludes(source: SourceText, all: readonly SourceText[]): CodeNote[] {
  const { own, library } = includesOf(source, all);
  if (/\.c$/i.test(source.name) || [...library].some((header) => !KNOWN_HEADERS.has(header))) return [];
  const declared = new Set(own.flatMap(namesDeclaredIn));
  const missing = new Map<string, CodeNote>();
  // Headers first, since an #include there serves the source file too.
  for (const file of own.toReversed()) {
    const { code, lineAt, isForOnePlatform } = syntaxOf(file);
    for (const { 0: written, 1: inStd, 2: name, index } of code.matchAll(USE)) {
      const needed = LIBRARY_NAMES.get(written) ?? LIBRARY_NAMES.get(name);
      if (!needed || missing.has(needed.header) || (!inStd && declared.has(name))) continue;
      if (needed.givenBy.some((header) => library.has(header)) || isForOnePlatform(index)) continue;
      missing.set(needed.header, {
        id: 'missing-include',
        file: file.name,
        line: lineAt(index),
        message: `${written} needs #include <${needed.header}>. DiceStep’s compiler manages without it, but g++ 12 does not. Add it at the top of this file.`,
      });
    }
  }
  return [...missing.values()];
}

/** Warnings here that are errors there. */
const STRICTER: readonly (readonly [RegExp, string])[] = [
  [
    /^ISO C\+\+17 does not allow dynamic exception/,
    'g++ 11 and later refuse throw(…) after a function’s parameters. Remove it: the function can still throw.',
  ],
  [
    /^constant expression evaluates to .* cannot be narrowed/,
    'This value in braces does not fit the variable’s type, and g++ refuses that. Change the value or the type.',
  ],
];

function stricterInGcc({ file, line, message: said }: Diagnostic): CodeNote[] {
  return STRICTER.filter(([pattern]) => pattern.test(said)).map(([, message]) => ({
    id: 'not-standard',
    file,
    line,
    message,
  }));
}

/** `diagnostics` are those of a build that succeeded. Without them, only what is sure without a build is given. */
export function gccRefusals(files: readonly SourceText[], diagnostics?: readonly Diagnostic[]): CodeNote[] {
  const found = [
    ...files.flatMap(oddSpaces),
    ...files.flatMap((file) => includedSources(file, files)),
    ...(diagnostics ? translationUnits(files).flatMap((source) => missingIncludes(source, files)) : []),
    ...(diagnostics ?? []).flatMap(stricterInGcc),
  ];
  // A header's fault is met once for each file that includes it.
  return withoutRepeats(found).map((note) => ({ ...note, stopsGcc: true }));
}
