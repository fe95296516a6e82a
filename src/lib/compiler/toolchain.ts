import { unzipSync } from 'fflate';
import { distinctBy } from '../base/collections.ts';
import { translationUnits } from '../cpp/includes.ts';
import { syntaxOf, type SourceText } from '../cpp/syntax.ts';
import { orElse, readLinkerLog, withoutRepeats } from './diagnostics.ts';
import { execute } from './execute.ts';
import { linker } from './flags.ts';
import { loadLlvm, TOO_LARGE, type Llvm, type ToolResult } from './llvm.ts';
import { initialPages } from './memory.ts';
import { PREBUILT_NAME, type Prebuilt } from './prebuilt.ts';
import { mapToSource } from './source-map.ts';
import { uncatchableThrows } from './throws.ts';
import type { Build, BuildOptions, Program } from './types.ts';
import { UnitCompiler, type Unit } from './unit-compiler.ts';
import { watchMemory } from './watch-memory.ts';

/**
 * `open` gives each of the compiler's files by name, unzipped. If it fails, this can be called again.
 * `core` is the largest of them, if it is compiled already.
 */
export async function loadToolchain(
  open: (name: string) => Promise<Response>,
  onStep?: () => void,
  core?: WebAssembly.Module,
): Promise<Toolchain> {
  const clang = await import('virtual:clang');
  clang.useFiles(open, core);
  const [llvm, prebuilt] = await Promise.all([
    loadLlvm(clang),
    open(PREBUILT_NAME).then((file) => file.arrayBuffer()),
  ]);
  return new Toolchain((args, files) => (onStep?.(), llvm(args, files)), unzipSync(new Uint8Array(prebuilt)));
}

/** Builds students' programs. Keep one: a build does only what has changed since the last. */
export class Toolchain {
  readonly #units: UnitCompiler;
  readonly #runtime: Prebuilt;
  #linked?: { readonly objects: readonly Uint8Array[]; readonly result: ToolResult };

  constructor(
    private readonly llvm: Llvm,
    prebuilt: Prebuilt,
  ) {
    this.#units = new UnitCompiler(llvm, prebuilt);
    this.#runtime = Object.fromEntries(Object.entries(prebuilt).filter(([name]) => name.endsWith('.o')));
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
    for (const [number, source] of sources.entries()) {
      const unit = await this.#units.compile(source, number, files, headers);
      if (unit.diagnostics.some(({ message }) => message === TOO_LARGE))
        return { diagnostics: [{ severity: 'error', file: source.name, message: TOO_LARGE }] };
      units.push(unit);
    }
    const diagnostics = withoutRepeats(units.flatMap((unit) => unit.diagnostics));
    const compiled = units.flatMap((unit) => unit.compiled ?? []);
    if (compiled.length < units.length) return { diagnostics };

    const linked = await this.#link(compiled.map(({ object }) => object));
    if (!linked.ok) {
      const errors = readLinkerLog(linked.log, (object) => sources[Number(/\d+/.exec(object))]?.name);
      return { diagnostics: withoutRepeats([...diagnostics, ...orElse(errors, linked.log)]) };
    }
    const binary = linked.stdout as Uint8Array<ArrayBuffer>;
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
    const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'function').length;
    const watched = await WebAssembly.compile(watchMemory(binary, imported));
    const whole = { module: watched, pages: initialPages(binary), units: mapped, files };
    const run: Program['run'] = (options) => execute(whole, options);
    const points = compiled.flatMap((unit) => unit.points);
    const uncatchable = uncatchableThrows(
      compiled.flatMap((unit) => unit.throws),
      compiled.flatMap((unit) => unit.bases),
    );
    return { diagnostics, program: { functions, hasMain, points, uncatchable, run } };
  }

  async #link(objects: readonly Uint8Array[]): Promise<ToolResult> {
    const last = this.#linked;
    if (last?.objects.length === objects.length && last.objects.every((one, i) => one === objects[i]))
      return last.result;
    const files = {
      ...Object.fromEntries(objects.map((object, i) => [`unit${i}.o`, object])),
      ...this.#runtime,
    };
    this.#linked = { objects, result: await this.llvm(linker(Object.keys(files)), files) };
    return this.#linked.result;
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
