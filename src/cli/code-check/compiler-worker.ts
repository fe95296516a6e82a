// The thread that compiles and runs students' programs. It is bundled apart, so no other command loads the compiler.
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { gunzip } from 'node:zlib';
import compilerFiles from 'virtual:compiler-files';
import { loadCheckers } from '../../lib/catalogue.ts';
import { checkCode } from '../../lib/code-check/check-code.ts';
import { runStudentProgram } from '../../lib/code-check/stepping/student-run.ts';
import { loadToolchain } from '../../lib/compiler/toolchain.ts';
import type { Job, Reply } from './watchdog.ts';

const reply = (message: Reply): void => parentPort?.postMessage(message);

async function openCompilerFile(name: string): Promise<Response> {
  const path = compilerFiles.find((file) => file.name === name)?.path;
  const zipped = await readFile(new URL(/* @vite-ignore */ `../site/${path}`, import.meta.url));
  return new Response(await promisify(gunzip)(zipped, { chunkSize: 1 << 20 }), {
    headers: { 'content-type': 'application/wasm' },
  });
}

const toolchain = await loadToolchain(openCompilerFile);
const checkers = await loadCheckers();
parentPort?.on('message', async ({ submission, game, spec }: Job) => {
  if (spec) return reply({ kind: 'done', result: await runStudentProgram(toolchain, submission, spec) });
  const { result } = await checkCode(toolchain, checkers, submission, {
    game,
    onBuilt: () => reply({ kind: 'built' }),
  });
  reply({ kind: 'done', result });
});
reply({ kind: 'ready' });
