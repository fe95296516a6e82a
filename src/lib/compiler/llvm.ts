/** Folders of files, as the compiler sees them. */
export interface FileTree {
  [name: string]: FileTree | string | Uint8Array;
}

export interface ToolResult {
  readonly ok: boolean;
  readonly stdout: Uint8Array;
  readonly log: string;
  readonly files: FileTree;
}

/** Runs one of LLVM's programs over a file system in memory. */
export type Llvm = (args: readonly string[], files: FileTree) => Promise<ToolResult>;

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/** `open` gives each of the compiler's files by name, unzipped. If it fails, this can be called again. */
export async function loadLlvm(open: (name: string) => Promise<Response>): Promise<Llvm> {
  const { runLLVM, useFiles, Exit } = await import('virtual:clang');
  useFiles(open);
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return async (args, files) => {
    const [out, err]: Uint8Array[][] = [[], []];
    const keep =
      (chunks: Uint8Array[]) =>
      (bytes: Uint8Array | null): void =>
        void (bytes && chunks.push(bytes.slice()));
    const result = (ok: boolean, written: FileTree = {}, crash: string = ''): ToolResult => ({
      ok,
      files: written,
      stdout: joined(out),
      log: new TextDecoder().decode(joined(err)) + crash,
    });
    try {
      return result(
        true,
        await runLLVM([...args], files, { stdout: keep(out), stderr: keep(err), decodeASCII: false }),
      );
    } catch (error) {
      return result(
        false,
        {},
        error instanceof Exit ? '' : `\nerror: the compiler itself failed on this code (${String(error)})\n`,
      );
    }
  };
}

export function treeOf(files: readonly { readonly name: string; readonly text: string }[]): FileTree {
  // With no prototype, any file name is just a name.
  const root: FileTree = Object.create(null);
  for (const { name, text } of files) {
    const parts = name.split('/');
    const folder = parts
      .slice(0, -1)
      .reduce(
        (parent, part) =>
          (typeof parent[part] === 'object'
            ? parent[part]
            : (parent[part] = Object.create(null))) as FileTree,
        root,
      );
    folder[parts[parts.length - 1]] = text;
  }
  return root;
}

/** For a step that compiles our own code, and so must not fail. */
export function outputOf({ ok, log, stdout }: ToolResult): Uint8Array {
  if (!ok) throw new Error(`The compiler failed on DiceStep's own code:\n${log}`);
  return stdout;
}
