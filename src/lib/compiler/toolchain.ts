import { distinctBy } from '../base/collections.ts';
import { translationUnits } from '../cpp/includes.ts';
import { syntaxOf, type SourceText } from '../cpp/syntax.ts';
import { orElse, readLinkerLog, withoutRepeats } from './diagnostics.ts';
import { execute } from './execute.ts';
import { linker, runtimeFlags, type Language } from './flags.ts';
import { outputOf, type FileTree, type Llvm } from './llvm.ts';
import { emptyMemory, initialPages } from './memory.ts';
import exceptionsSource from './runtime/exceptions.cpp?raw';
import hostSource from './runtime/host.c?raw';
import { mapToSource } from './source-map.ts';
import type { Build, BuildOptions, Program } from './types.ts';
import { UnitCompiler, type Unit } from './unit-compiler.ts';

/** Builds students' programs. Keep one: its first build prepares much that later ones reuse. */
export class Toolchain {
  readonly #units: UnitCompiler;
  #runtime?: FileTree;

  constructor(private readonly llvm: Llvm) {
    this.#units = new UnitCompiler(llvm);
  }

  /** Compiles every source file but those that another includes. Call it once at a time. */
  async build(
    submitted: readonly SourceText[],
    { randMax, headers = [], mayLackMain }: BuildOptions = {},
  ): Promise<Build> {
    const files = randMax === undefined ? submitted : submitted.map((file) => withRandMax(file, randMax));
    const sources = translationUnits(files);
    if (sources.length === 0)
      return { diagnostics: [{ severity: 'error', message: 'there is no .cpp or .c file to compile' }] };

    const units: Unit[] = [];
    for (const [number, source] of sources.entries())
      units.push(await this.#units.compile(source, number, files, headers));
    const diagnostics = withoutRepeats(units.flatMap((unit) => unit.diagnostics));
    const compiled = units.flatMap((unit) => unit.compiled ?? []);
    if (compiled.length < units.length) return { diagnostics };

    const objects = {
      ...Object.fromEntries(compiled.map(({ object }, i) => [`unit${i}.o`, object])),
      ...(await this.#runtimeObjects()),
    };
    const linked = await this.llvm(linker(Object.keys(objects)), objects);
    if (!linked.ok) {
      const errors = readLinkerLog(linked.log, (object) => sources[Number(/\d+/.exec(object))]?.name);
      return { diagnostics: withoutRepeats([...diagnostics, ...orElse(errors, linked.log)]) };
    }
    const binary = linked.files['program.wasm'] as Uint8Array<ArrayBuffer>;
    const module = await WebAssembly.compile(binary);
    const unresolved = WebAssembly.Module.imports(module).filter((wanted) => wanted.module === 'env');
    const hasMain = compiled.some(({ functions }) => functions.some(({ name }) => name === 'main'));
    const missing = unresolved.length > 0 || hasMain || mayLackMain ? unresolved : [{ name: 'main' }];
    const errors = missing.map(
      ({ name }) => ({ severity: 'error', message: `undefined symbol: ${name}` }) as const,
    );
    if (errors.length > 0) return { diagnostics: [...diagnostics, ...errors] };

    const mapped = mapToSource(compiled, files);
    const everyCopy = compiled.flatMap((unit) => unit.functions);
    const functions = distinctBy(everyCopy, ({ name, file, line }) => `${name} ${file}:${line}`);
    const pages = initialPages(binary);
    const run: Program['run'] = (options) => execute(module, emptyMemory(pages), mapped, options);
    return { diagnostics, program: { functions, hasMain, run } };
  }

  async #runtimeObjects(): Promise<FileTree> {
    const compile = async (language: Language, source: string): Promise<Uint8Array> =>
      outputOf(await this.llvm([...runtimeFlags(language), 'source'], { source }));
    return (this.#runtime ??= {
      'host.o': await compile('c', hostSource),
      'exceptions.o': await compile('c++', exceptionsSource),
    });
  }
}

/** The number takes the macro's width, so that columns stay put. */
function withRandMax(file: SourceText, randMax: number): SourceText {
  const { code } = syntaxOf(file);
  if (!code.includes('RAND_MAX') || /#\s*(define|undef|ifndef)\s+RAND_MAX/.test(code)) return file;
  const text = file.text.replace(/\bRAND_MAX\b/g, (name, offset: number) =>
    code.startsWith(name, offset) ? String(randMax).padEnd(name.length) : name,
  );
  return { ...file, text };
}
