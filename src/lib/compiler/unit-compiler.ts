import { includesOf } from '../cpp/includes.ts';
import { LIBRARY_NAMES } from '../cpp/library.ts';
import type { SourceText } from '../cpp/syntax.ts';
import { orElse, readCompilerLog } from './diagnostics.ts';
import { ASSEMBLING, studentFlags, usingPrecompiled, type Language } from './flags.ts';
import { instrument, type Hooks } from './instrument.ts';
import { treeOf, type Llvm, type ToolResult } from './llvm.ts';
import { OWN, precompile, USUAL_HEADERS, type Prebuilt } from './prebuilt.ts';
import type { Diagnostic } from './types.ts';

/** These are empty before C++20, which some IDEs choose by default. */
const NEWER_HEADERS = ['format', 'print', 'ranges', 'span', 'numbers', 'concepts'];
const HEADERS_THAT_C_MAY_OMIT = ['stdio.h', 'stdlib.h', 'time.h'].flatMap((header) => ['-include', header]);
const UNITS_KEPT = 60;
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
  #precompiled: Prebuilt;
  readonly #units = new Map<string, KeptUnit>();

  constructor(
    private readonly llvm: Llvm,
    prebuilt: Prebuilt,
  ) {
    this.#precompiled = prebuilt;
  }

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
    const pch = language === 'c' || isNewer ? undefined : await this.#precompiledFor(library);
    const tree = { work: treeOf(files), [OWN]: { headers: treeOf(headers), ...this.#precompiled } };
    const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, '')));
    const args = [
      ...studentFlags(language),
      ...(isNewer ? ['-std=gnu++23'] : []),
      ...[...folders].flatMap((folder) => ['-idirafter', `/work/${folder}`]),
      ...['-H', '-sys-header-deps'],
      ...[
        '-isystem',
        `/${OWN}/headers`,
        '-emit-llvm',
        '-disable-llvm-passes',
        '-disable-llvm-verifier',
        '-o',
        '-',
        '-x',
        language,
        `/work/${source.name}`,
      ],
    ];
    const result = await this.llvm(pch ? [...args, ...usingPrecompiled(`/${OWN}/${pch}.pch`)] : args, tree);
    const added = result.ok || language === 'c' ? [] : headersThatGccAdds(result.log, library);
    if (added.length > 0) return this.llvm([...args, ...added], tree);
    if (!result.ok || !result.log.includes('-Wimplicit-function-declaration')) return result;
    // Natively a call with no declaration usually works. Here it would trap.
    const declared = await this.llvm([...args, ...HEADERS_THAT_C_MAY_OMIT], tree);
    return declared.ok ? { ...declared, log: result.log } : result;
  }

  /** Its name. It holds only what the file includes itself, so a missing #include still shows. */
  async #precompiledFor(library: ReadonlySet<string>): Promise<string | undefined> {
    const base = USUAL_HEADERS.findLast((header) => library.has(header));
    if (!library.has('random')) return base;
    const [name, before] = [`${base ?? 'only'}-random`, this.#precompiled];
    if (!(`${name}.pch` in before))
      this.#precompiled = { ...before, ...(await precompile(this.llvm, 'random', { name, base, before })) };
    return name;
  }
}

/** The value for a key, made if need be. The least recently used goes when there are more than `most`. */
async function remembered<Value>(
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
