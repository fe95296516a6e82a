// Starts the threads that compile, within one budget of memory.
import { setFlagsFromString } from 'node:v8';
import { CORE_NAME } from '../../lib/compiler/llvm.ts';
import { openCompilerFile } from './compiler-files.ts';
import { collectGarbage } from './garbage.ts';
import { Watchdog, type ThreadData } from './watchdog.ts';

const SCRIPT = new URL(/* @vite-ignore */ './compiler-worker.js', import.meta.url);
const USUAL_BYTES = { shared: 220e6, eachThread: 225e6 };

/** One copy of LLVM's code serves every thread, and outlives one that is stopped. */
let core: Promise<WebAssembly.Module> | undefined;

async function threadData(threads: number): Promise<ThreadData> {
  // V8 would spend as long optimising Clang as that saves, and would go on taking memory for it all through a class.
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  core ??= WebAssembly.compileStreaming(openCompilerFile(CORE_NAME)).finally(collectGarbage);
  return { core: await core, usualBytes: USUAL_BYTES.shared + threads * USUAL_BYTES.eachThread };
}

/** One of `threads`. It starts when it is first used. */
export const compilerThread = (seconds: number, threads: number = 1): Watchdog =>
  new Watchdog(SCRIPT, seconds, () => threadData(threads));
