import { distinctBy } from '../base/collections.ts';
import { plainPath } from '../base/paths.ts';
import type { Diagnostic } from './types.ts';

const MESSAGE =
  /^(?:(.+?):(\d+):(\d+): )?(?:clang\+*: )?(fatal error|error|warning|note): (.*?)(?: \[(-W[\w+#=-]+)\])?$/;
const INCLUDED_FROM = /^In file included from (.+?):(\d+):$/;

/** Puts each of the compiler's complaints on a line of the student's, even one that arose inside a library header. */
export function readCompilerLog(log: string, isStudents: (file: string) => boolean): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  let includedFrom: Pick<Diagnostic, 'file' | 'line'> = {};
  let borrowedPlace = false;
  for (const text of log.split('\n')) {
    const [, includer, includerLine] = INCLUDED_FROM.exec(text) ?? [];
    if (includer && isStudents(plainPath(includer)))
      includedFrom = { file: plainPath(includer), line: Number(includerLine) };
    const [, path, line, column, kind, message, flag] = MESSAGE.exec(text) ?? [];
    const own =
      path && isStudents(plainPath(path))
        ? { file: plainPath(path), line: Number(line), column: Number(column) }
        : undefined;
    const last = diagnostics.at(-1);
    if (kind === 'note' && own && last && borrowedPlace) {
      diagnostics[diagnostics.length - 1] = { ...last, ...own };
      borrowedPlace = false;
    } else if (kind && kind !== 'note' && !message.startsWith('too many errors')) {
      diagnostics.push({
        severity: kind === 'warning' ? 'warning' : 'error',
        message,
        flag,
        ...(own ?? includedFrom),
      });
      borrowedPlace = !own;
    }
  }
  return diagnostics;
}

/** `sourceOf` gives the source file that an object file was made from. */
export function readLinkerLog(log: string, sourceOf: (object: string) => string | undefined): Diagnostic[] {
  return log
    .split(/^wasm-ld: /m)
    .filter((entry) => entry.startsWith('error: ') && !entry.includes('too many errors'))
    .map((entry) => {
      const files = [...entry.matchAll(/\bunit\d+\.o\b/g)].flatMap(([object]) => sourceOf(object) ?? []);
      const message = entry.split('\n')[0].replace(/^error: (\S+\.o\)?: )?/, '');
      const where = files.length > 1 ? ` (in ${files.join(' and ')})` : '';
      return { severity: 'error', file: files.at(-1), message: message + where };
    });
}

export function withoutRepeats<Said extends Omit<Diagnostic, 'severity'>>(all: readonly Said[]): Said[] {
  return distinctBy(all, ({ file, line, message }) => `${file}:${line}:${message}`);
}

/** A step that fails must show an error, even if its log has none in the usual form. */
export function orElse(diagnostics: readonly Diagnostic[], log: string): readonly Diagnostic[] {
  return diagnostics.some(({ severity }) => severity === 'error')
    ? diagnostics
    : [{ severity: 'error', message: log.trim().slice(0, 500) }];
}
