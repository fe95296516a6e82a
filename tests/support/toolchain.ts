import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { loadCheckers } from '../../src/lib/catalogue.ts';
import { loadLlvm } from '../../src/lib/compiler/llvm.ts';
import { Toolchain } from '../../src/lib/compiler/toolchain.ts';

const FOLDER = dirname(createRequire(import.meta.url).resolve('@yowasp/clang'));

export const packagedLlvm = () =>
  loadLlvm(
    async (name) =>
      new Response(readFileSync(join(FOLDER, name)), { headers: { 'content-type': 'application/wasm' } }),
  );

let shared: Promise<Toolchain> | undefined;

/** The compiler tests run in one process and share this one, since warming it up takes some seconds. */
export const sharedToolchain = () => (shared ??= packagedLlvm().then((llvm) => new Toolchain(llvm)));

export const CHECKERS = await loadCheckers();
