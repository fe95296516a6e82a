// What is compiled once, when the site is built, and not in every student's browser.
import { PRECOMPILING, runtimeFlags, usingPrecompiled } from './flags.ts';
import { outputOf, type Llvm } from './llvm.ts';

/** Files by name: the runtime's objects, and each precompiled header with its source. */
export type Prebuilt = Readonly<Record<string, Uint8Array>>;

export const PREBUILT_NAME = 'prebuilt.zip';
/** Where the compiler's own files go, apart from any that a student could have. */
export const OWN = '.dicestep';
/** In this library each of these includes the one before it, so each is precompiled on top of that. */
export const USUAL_HEADERS = ['string', 'vector', 'iostream'];

/** The files of one more precompiled header, which is named `name`. `before` has those of `base`. */
export async function precompile(
  llvm: Llvm,
  header: string,
  { name = header, base, before }: { name?: string; base?: string; before: Prebuilt },
): Promise<Prebuilt> {
  const source = { [`${name}.h`]: new TextEncoder().encode(`#include <${header}>\n`) };
  const args = [
    ...PRECOMPILING,
    ...(base ? usingPrecompiled(`/${OWN}/${base}.pch`) : []),
    `/${OWN}/${name}.h`,
  ];
  return { ...source, [`${name}.pch`]: outputOf(await llvm(args, { [OWN]: { ...before, ...source } })) };
}

/** `runtime` is the text of each file in the folder of that name. */
export async function prebuild(llvm: Llvm, runtime: Readonly<Record<string, string>>): Promise<Prebuilt> {
  const files: Record<string, Uint8Array> = {};
  for (const [index, header] of USUAL_HEADERS.entries())
    Object.assign(files, await precompile(llvm, header, { base: USUAL_HEADERS[index - 1], before: files }));
  for (const [name, source] of Object.entries(runtime))
    files[`${name}.o`] = outputOf(
      await llvm([...runtimeFlags(name.endsWith('.c') ? 'c' : 'c++'), 'source'], { source }),
    );
  return files;
}
