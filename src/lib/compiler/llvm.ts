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

/** `open` gives each of the compiler's files by name, unzipped. If it fails, this can be called again. */
export async function loadLlvm(open: (name: string) => Promise<Response>): Promise<Llvm> {
  const { runLLVM, useFiles, Exit } = await import('virtual:clang');
  useFiles(open);
  await runLLVM(undefined, {}, { fetchProgress: () => undefined });
  return async (args, files) => {
    const [out, err]: Uint8Array<ArrayBuffer>[][] = [[], []];
    const streams = {
      stdout: (bytes: Uint8Array | null): void => void (bytes && out.push(bytes.slice())),
      stderr: (bytes: Uint8Array | null): void => void (bytes && err.push(bytes.slice())),
    };
    let [ok, written, crash]: [boolean, FileTree, string] = [true, {}, ''];
    try {
      written = (await runLLVM([...args], files, { ...streams, decodeASCII: false })) ?? {};
    } catch (error) {
      ok = false;
      if (!(error instanceof Exit))
        crash = `\nerror: the compiler itself failed on this code (${String(error)})\n`;
    }
    const stdout = new Uint8Array(await new Blob(out).arrayBuffer());
    return { ok, files: written, stdout, log: (await new Blob(err).text()) + crash };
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
