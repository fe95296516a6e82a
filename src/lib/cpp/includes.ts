import { plainPath } from '../base/paths.ts';
import { syntaxOf, type SourceText } from './syntax.ts';

export interface Include {
  readonly name: string;
  /** Of the name. */
  readonly offset: number;
  readonly quoted: boolean;
}

export function includesIn(file: SourceText): Include[] {
  return syntaxOf(file)
    .nodes(/^(String|SystemLibString)$/)
    .filter(({ parent }) => parent?.name === 'PreprocDirective')
    .map(({ name, from, to }) => ({
      name: file.text.slice(from + 1, to - 1),
      offset: from + 1,
      quoted: name === 'String',
    }));
}

/** The files that an #include in `includer` may mean. None if it is the library's. */
export function filesMeantBy(
  { name }: Include,
  includer: SourceText,
  files: readonly SourceText[],
): SourceText[] {
  const [beside, tail] = [plainPath(`${includer.name}/../${name}`), `/${plainPath(name)}`];
  return files.filter((file) => file.name === beside || `/${file.name}`.endsWith(tail));
}

export interface Includes {
  /** The source file and the student's files that it reaches. */
  readonly own: readonly SourceText[];
  readonly library: ReadonlySet<string>;
}

/** What a source file includes by name, directly or not. */
export function includesOf(source: SourceText, files: readonly SourceText[]): Includes {
  const own = [source];
  const library = new Set<string>();
  for (const includer of own)
    for (const include of includesIn(includer)) {
      const meant = filesMeantBy(include, includer, files);
      if (meant.length === 0) library.add(include.name);
      own.push(...meant.filter((file) => !own.includes(file)));
    }
  return { own, library };
}

/** The files to compile: every source file but those that another includes. */
export function translationUnits(files: readonly SourceText[]): SourceText[] {
  const candidates = files.filter(({ name }) => /\.(c|cc|cpp|cxx|c\+\+)$/i.test(name));
  const included = new Set(candidates.flatMap((source) => includesOf(source, files).own.slice(1)));
  const roots = candidates.filter((source) => !included.has(source));
  return roots.length > 0 ? roots : candidates.slice(0, 1);
}
