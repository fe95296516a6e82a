import { baseName, cleanPath, folderOf } from '../../base/paths.ts';
import { includesIn, type Include } from '../../cpp/includes.ts';
import type { SourceText } from '../../cpp/syntax.ts';
import { USUAL_CPP_HEADERS, WINDOWS_HEADERS } from './stand-in-headers.ts';
import { MAY_REFUSE, swap, type Adaptation } from './submission.ts';

const PRECOMPILED = /^(pch|stdafx)\.h$/i;
const BESIDE_PRECOMPILED = /^(targetver|framework)\.h$/i;
const LIBRARY_HEADER =
  /^(sys\/|bits\/)?(c?(std\w+|time|math|string|ctype|limits|assert|types)|io\w+|[sf]stream|vector|random|exception|algorithm|array|stdc\+\+)(\.h)?$/;

function resolved(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/'))
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  return parts.join('/');
}

function pathFrom(file: SourceText, target: SourceText): string {
  const folder = folderOf(file.name);
  return target.name.startsWith(folder)
    ? target.name.slice(folder.length)
    : folder.replace(/[^/]+/g, '..') + target.name;
}

function adapt(
  { name, offset, quoted }: Include,
  file: SourceText,
  all: readonly SourceText[],
): Adaptation[] {
  function found(replacement: string, id: string, message: string, stopsGcc: boolean = true): Adaptation[] {
    return [swap(offset, name, replacement, { id, message, stopsGcc })];
  }
  const lower = name.toLowerCase().replace(/\\+/g, '/');
  const base = baseName(cleanPath(lower));
  // <time.h> is the library's, even beside a Time.h.
  const namesakes = all.filter(
    (other) => baseName(other.name).toLowerCase() === base && (quoted || name !== lower),
  );
  const own =
    namesakes.find(
      (other) => other.name.toLowerCase() === resolved(folderOf(file.name).toLowerCase() + lower),
    ) ?? namesakes[0];

  if (PRECOMPILED.test(base)) {
    const usual =
      all.some((other) => /\.c(pp|c|xx)$/i.test(other.name)) && !/\.c$/i.test(file.name)
        ? USUAL_CPP_HEADERS
        : 'stdio.h';
    const state = own ? '' : ' It was not handed in, so the usual headers stand in for it.';
    return found(
      own ? pathFrom(file, own) : usual,
      'precompiled-header',
      `${name} is Visual Studio's precompiled header.${state} ${MAY_REFUSE}: include what each file needs instead.`,
      !own,
    );
  }
  if (own) {
    const folders = all.map((other) => folderOf(other.name));
    if (all.some((other) => folders.some((folder) => resolved(folder + name) === other.name))) return [];
    const path = pathFrom(file, own);
    const [id, fault] = name.includes('\\')
      ? ['include-backslash', 'This #include has a backslash, which only Windows accepts.']
      : path.toLowerCase() === resolved(lower) || !name.includes('/')
        ? ['include-case', `The file is named ${baseName(own.name)}, and "${name}" differs in letter case.`]
        : ['include-path', `There is no file at "${name}", so ${own.name} was used.`];
    return found(path, id, `${fault} ${MAY_REFUSE}: write "${path}".`);
  }
  if (BESIDE_PRECOMPILED.test(base)) return [swap(offset, name, 'stddef.h')];
  const standIn = `${name} exists only on Windows, and a small stand-in is used here. ${MAY_REFUSE}: do without it.`;
  if (Object.hasOwn(WINDOWS_HEADERS, lower)) return found(lower, 'windows-header', standIn);
  if (quoted || name === lower || !LIBRARY_HEADER.test(lower)) return [];
  const id = name.includes('\\') ? 'include-backslash' : 'include-case';
  return found(lower, id, `On Linux this header's name must be exactly <${lower}>. ${MAY_REFUSE}.`);
}

export function includeHabits(file: SourceText, all: readonly SourceText[]): Adaptation[] {
  return includesIn(file).flatMap((include) => adapt(include, file, all));
}
