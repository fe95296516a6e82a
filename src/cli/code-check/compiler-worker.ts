// The thread that compiles and runs students' programs. It is bundled apart, so no other command loads the compiler.
import { parentPort, workerData } from 'node:worker_threads';
import { loadCheckers } from '../../lib/catalogue.ts';
import { checkCode } from '../../lib/code-check/check-code.ts';
import { runStudentProgram } from '../../lib/code-check/stepping/student-run.ts';
import { loadToolchain } from '../../lib/compiler/toolchain.ts';
import { openCompilerFile } from './compiler-files.ts';
import { collectGarbage } from './garbage.ts';
import type { Job, Reply, ThreadData } from './watchdog.ts';

const reply = (message: Reply): void => parentPort?.postMessage(message);

/** V8 compiles each function of LLVM when it is first called, which no student's time limit should pay for. */
const WARM_UP = {
  name: 'main.cpp',
  text: `#include <iostream>
#include <stdexcept>
#include <vector>
class Die { public: Die() : face(1) {} int face; };
int main() {
  std::vector<Die> dice(2);
  try { for (Die& die : dice) if (die.face > 6) throw std::runtime_error("face"); }
  catch (const std::exception& error) { std::cout << error.what() << std::endl; }
}`,
};

const { core, usualBytes } = workerData as ThreadData;

/** Each step of a build leaves a whole instance of LLVM behind, but collecting after every one takes a quarter longer. */
function beforeStep(): void {
  if (process.memoryUsage.rss() > usualBytes) collectGarbage();
}

const toolchain = await loadToolchain(openCompilerFile, beforeStep, core);
const checkers = await loadCheckers();
await toolchain.build([WARM_UP]);
parentPort?.on('message', async ({ submission, game, spec }: Job) => {
  collectGarbage();
  if (spec) return reply({ kind: 'done', result: await runStudentProgram(toolchain, submission, spec) });
  const { result } = await checkCode(toolchain, checkers, submission, {
    game,
    onBuilt: () => reply({ kind: 'built' }),
  });
  reply({ kind: 'done', result });
});
reply({ kind: 'ready' });
