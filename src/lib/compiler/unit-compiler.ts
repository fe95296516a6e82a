import { includesOf } from '../cpp/includes.ts';
import { LIBRARY_NAMES } from '../cpp/library.ts';
import type { SourceText } from '../cpp/syntax.ts';
import { orElse, readCompilerLog } from './diagnostics.ts';
import { ASSEMBLING, PRECOMPILING, studentFlags, type Language } from './flags.ts';
import { instrument, type Hooks } from './instrument.ts';
import { outputOf, treeOf, type FileTree, type Llvm, type ToolResult } from './llvm.ts';
import type { Diagnostic } from './types.ts';

/** Worth precompiling. A file gets only those that it includes itself, so a missing #include still shows. */
const heavyAmong = (library: ReadonlySet<string>): string[] =>
  // This library's <iostream> holds <vector> and <string> already.
  [...(library.has('iostream') ? ['iostream'] : ['vector', 'string']), 'random'].filter((header) =>
    library.has(header),
  );
/** These are empty before C++20, which some IDEs choose by default. */
const NEWER_HEADERS = ['format', 'print', 'ranges', 'span', 'numbers', 'concepts'];
const HEADERS_THAT_C_MAY_OMIT = ['stdio.h', 'stdlib.h', 'time.h'].flatMap((header) => ['-include', header]);
const PRECOMPILED_KEPT = 5;
const UNITS_KEPT = 60;
/** Where the compiler's own files go, apart from any that a student could have. */
const OWN = '.dicestep';
/** With -H, the compiler logs such a line for each file that it includes. */
const INCLUDED = /^\.+ .*\n/gm;

export interface Unit {
  readonly diagnostics: readonly Diagnostic[];
  readonly compiled?: Hooks & { readonly object: Uint8Array };
}

interface KeptUnit {
  readonly unit: Unit;
  /** The student's files and stand-in headers that it was made from. */
  readonly read: readonly SourceText[];
}

/** Only the compiler knows what a macro or an #if includes. It may spell a folder in any way. */
function filesIncluded(log: string, files: readonly SourceText[]): SourceText[] {
  const paths = log.match(INCLUDED)?.join('') ?? '';
  return files.filter(({ name }) => paths.includes(`${name.replace(/^.*\//, '')}\n`));
}

/** The headers of the names that these errors miss, where g++ would have had them from another header. */
function headersThatGccAdds(log: string, library: ReadonlySet<string>): string[] {
  const missed = log.matchAll(
    /(?:undeclared identifier|(?:member|type) named?|undefined template) '(?:std::basic_)?(\w+)/g,
  );
  return [...missed].flatMap(([, name]) => {
    const { header = '', givenBy = [] } = LIBRARY_NAMES.get(name) ?? {};
    return !library.has(header) && givenBy.some((giver) => library.has(giver)) ? ['-include', header] : [];
  });
}

/** Turns one source file into an object with hooks. It remembers them, so a rebuild does only what an edit touched. */
export class UnitCompiler {
  readonly #precompiled = new Map<string, Uint8Array>();
  readonly #units = new Map<string, KeptUnit>();

  constructor(private readonly llvm: Llvm) {}

  async compile(
    source: SourceText,
    number: number,
    files: readonly SourceText[],
    headers: readonly SourceText[],
  ): Promise<Unit> {
    const all = [...files, ...headers];
    const { library } = includesOf(source, all);
    const key = JSON.stringify([number, source, [...library], all.map(({ name }) => name)]);
    const isUnchanged = ({ name, text }: SourceText): boolean =>
      all.some((file) => file.name === name && file.text === text);
    if (!this.#units.get(key)?.read.every(isUnchanged)) this.#units.delete(key);
    const kept = await remembered(this.#units, UNITS_KEPT, key, async () => {
      const result = await this.#toIr(source, library, files, headers);
      const log = result.log.replace(INCLUDED, '');
      return {
        unit: await this.#toObject({ ...result, log }, number, files),
        read: filesIncluded(result.log, all),
      };
    });
    return kept.unit;
  }

  async #toObject(
    { ok, stdout, log }: ToolResult,
    number: number,
    files: readonly SourceText[],
  ): Promise<Unit> {
    const isStudents = (name: string): boolean => files.some((file) => file.name === name);
    const diagnostics = readCompilerLog(log.replaceAll('/work/', ''), isStudents);
    if (!ok) return { diagnostics: orElse(diagnostics, log) };

    const text = new TextDecoder().decode(stdout).replace(/(DIFile\(filename: ")\/?work\//g, '$1');
    const { ir, ...hooks } = instrument(text, number, isStudents);
    const object = await this.llvm([...ASSEMBLING, 'unit.ll'], { 'unit.ll': ir });
    return object.ok
      ? { diagnostics, compiled: { ...hooks, object: object.stdout } }
      : { diagnostics: orElse([], object.log) };
  }

  async #toIr(
    source: SourceText,
    library: ReadonlySet<string>,
    files: readonly SourceText[],
    headers: readonly SourceText[],
  ): Promise<ToolResult> {
    const language: Language = /\.c$/i.test(source.name) && !library.has('iostream') ? 'c' : 'c++';
    const isNewer = language === 'c++' && NEWER_HEADERS.some((header) => library.has(header));
    const heavy = language === 'c' || isNewer ? [] : heavyAmong(library);
    const tree = {
      work: treeOf(files),
      [OWN]: { headers: treeOf(headers), ...(heavy.length > 0 && (await this.#precompile(heavy))) },
    };
    const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, '')));
    const args = [
      ...studentFlags(language),
      ...(isNewer ? ['-std=gnu++23'] : []),
      ...[...folders].flatMap((folder) => ['-idirafter', `/work/${folder}`]),
      ...['-H', '-sys-header-deps'],
      ...['-isystem', `/${OWN}/headers`, '-emit-llvm', '-o', '-', '-x', language, `/work/${source.name}`],
    ];
    const pch = ['-include-pch', `/${OWN}/library.pch`, '-fno-validate-pch'];
    let result = await this.llvm(heavy.length > 0 ? [...args, ...pch] : args, tree);
    // Each precompiled header that another includes again stays open, and this target runs out of descriptors.
    if (/cannot open file .*Out of memory/.test(result.log)) result = await this.llvm(args, tree);
    const added = result.ok || language === 'c' ? [] : headersThatGccAdds(result.log, library);
    if (added.length > 0) return this.llvm([...args, ...added], tree);
    if (!result.ok || !result.log.includes('-Wimplicit-function-declaration')) return result;
    // Natively a call with no declaration usually works. Here it would trap.
    const declared = await this.llvm([...args, ...HEADERS_THAT_C_MAY_OMIT], tree);
    return declared.ok ? { ...declared, log: result.log } : result;
  }

  async #precompile(headers: readonly string[]): Promise<FileTree> {
    const source = headers.map((header) => `#include <${header}>\n`).join('');
    // The package's file writes take quadratic time; its standard output does not.
    const args = [...PRECOMPILING, `/${OWN}/library.h`];
    const make = async (): Promise<Uint8Array> =>
      outputOf(await this.llvm(args, { [OWN]: { 'library.h': source } }));
    return {
      'library.h': source,
      'library.pch': await remembered(this.#precompiled, PRECOMPILED_KEPT, source, make),
    };
  }
}

/** The value for a key, made if need be. The least recently used goes when there are more than `most`. */
export async function remembered<Value>(
  cache: Map<string, Value>,
  most: number,
  key: string,
  make: () => Promise<Value>,
): Promise<Value> {
  const value = cache.get(key) ?? (await make());
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > most) cache.delete([...cache.keys()][0]);
  return value;
}
