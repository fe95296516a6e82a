/** Folders of files, as the compiler sees them. */
export interface FileTree {
  [name: string]: FileTree | string | Uint8Array;
}

export interface ToolResult {
  readonly ok: boolean;
  readonly stdout: Uint8Array;
  readonly log: string;
}

/** Runs one of LLVM's programs over files in memory. Its output goes to `-`, as the package writes files in quadratic time. */
export type Llvm = (args: readonly string[], files: FileTree) => Promise<ToolResult>;

/** The file with nearly all of LLVM's code. */
export const CORE_NAME = 'llvm.core.wasm';

/** What a step says in place of any error when it is stopped for its size. */
export const TOO_LARGE = 'the build needs too much memory';
const OUT_OF_MEMORY = /^LLVM ERROR: out of memory|^Allocation failed|bad_alloc was thrown/m;
/** The largest that is usual is a precompiled header. */
const MOST_OUTPUT = 32 * 1024 * 1024;

/** Bytes that arrive a few at a time. */
class Sink {
  #bytes = new Uint8Array(1 << 16);
  #length = 0;

  readonly add = (piece: Uint8Array | null): void => {
    if (!piece) return;
    const [old, end] = [this.#bytes, this.#length + piece.length];
    if (end > MOST_OUTPUT) throw new RangeError(TOO_LARGE);
    if (end > old.length) (this.#bytes = new Uint8Array(end * 2)).set(old);
    this.#bytes.set(piece, this.#length);
    this.#length = end;
  };

  get all(): Uint8Array {
    return this.#bytes.slice(0, this.#length);
  }
}

const STANDARD_OUTPUT = 1;

/** On this target LLVM writes a word at a time, and the package's own way of taking each write costs more than the compiling. */
function takingOutput(
  sink: Sink,
): (module: WebAssembly.Module, imports?: WebAssembly.Imports) => Promise<WebAssembly.Instance> {
  return async (module, imports) => {
    const system = imports?.wasi_snapshot_preview1;
    if (!system) return WebAssembly.instantiate(module, imports);
    const usual = system.fd_write as (...args: number[]) => number;
    let [bytes, words] = [new Uint8Array(), new Uint32Array()];
    function write(file: number, buffers: number, count: number, lengthAt: number): number {
      if (file !== STANDARD_OUTPUT) return usual(file, buffers, count, lengthAt);
      // Memory that has grown leaves its old views empty.
      if (bytes.length === 0)
        [bytes, words] = [new Uint8Array(memory.buffer), new Uint32Array(memory.buffer)];
      const [from, length] = [words[buffers >>> 2], words[(buffers >>> 2) + 1]];
      sink.add(bytes.subarray(from, from + length));
      words[lengthAt >>> 2] = length;
      return 0;
    }
    const instance = await WebAssembly.instantiate(module, {
      ...imports,
      wasi_snapshot_preview1: { ...system, fd_write: write },
    });
    const memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  };
}

export async function loadLlvm({
  runLLVM,
  Exit,
}: Pick<typeof import('@yowasp/clang'), 'runLLVM' | 'Exit'>): Promise<Llvm> {
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return async (args, files) => {
    const [out, err] = [new Sink(), new Sink()];
    // Only the patched package, `virtual:clang`, takes `instantiate`.
    const options = { stdout: out.add, stderr: err.add, instantiate: takingOutput(out), decodeASCII: false };
    const outcome = await Promise.resolve(runLLVM([...args], files, options)).catch((error: Error) => error);
    const log = new TextDecoder().decode(err.all);
    if (!(outcome instanceof Error)) return { ok: true, stdout: out.all, log };
    const failed = { ok: false, stdout: new Uint8Array() };
    if (outcome.message === TOO_LARGE || OUT_OF_MEMORY.test(log))
      return { ...failed, log: `error: ${TOO_LARGE}\n` };
    const crash =
      outcome instanceof Exit ? '' : `\nerror: the compiler itself failed on this code (${outcome})\n`;
    return { ...failed, log: log + crash };
  };
}

export function treeOf(files: readonly { readonly name: string; readonly text: string }[]): FileTree {
  // With no prototype, any file name is just a name.
  const root: FileTree = Object.create(null);
  for (const { name, text } of files) {
    const parts = name.split('/');
    let folder = root;
    for (const part of parts.slice(0, -1))
      folder = (
        typeof folder[part] === 'object' ? folder[part] : (folder[part] = Object.create(null))
      ) as FileTree;
    folder[parts[parts.length - 1]] = text;
  }
  return root;
}

/** For a step that compiles our own code, and so must not fail. */
export function outputOf({ ok, log, stdout }: ToolResult): Uint8Array {
  if (!ok) throw new Error(`The compiler failed on DiceStep's own code:\n${log}`);
  return stdout;
}
