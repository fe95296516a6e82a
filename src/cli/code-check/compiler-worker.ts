// The thread that compiles and runs students' programs. It is bundled apart, so no other command loads the compiler.
import { readFile } from 'node:fs/promises';
import { parentPort } from 'node:worker_threads';
import { gunzipSync } from 'node:zlib';
import compilerFiles from 'virtual:compiler-files';
import { loadCheckers } from '../../lib/catalogue.ts';
import { checkCode } from '../../lib/code-check/check-code.ts';
import { loadLlvm } from '../../lib/compiler/llvm.ts';
import { Toolchain } from '../../lib/compiler/toolchain.ts';
import type { Job, Reply } from './watchdog.ts';

const reply = (message: Reply): void => parentPort?.postMessage(message);

async function openCompilerFile(name: string): Promise<Response> {
  const path = compilerFiles.find((file) => file.name === name)?.path;
  const zipped = await readFile(new URL(/* @vite-ignore */ `../site/${path}`, import.meta.url));
  return new Response(gunzipSync(zipped), { headers: { 'content-type': 'application/wasm' } });
}

const toolchain = new Toolchain(await loadLlvm(openCompilerFile));
const checkers = await loadCheckers();
parentPort?.on('message', async ({ submission, game }: Job) => {
  const { result } = await checkCode(toolchain, checkers, submission, {
    game,
    onBuilt: () => reply({ kind: 'built' }),
  });
  reply({ kind: 'done', result });
});
reply({ kind: 'ready' });
