import { expose } from 'comlink';
import { examine } from '../../../../code-check/check-code.ts';
import type { ExamResult, RunSpec } from '../../../../code-check/report.ts';
import { traceStudentRun, type StudentRun } from '../../../../code-check/stepping/student-run.ts';
import type { GameId } from '../../../../catalogue.ts';
import type { Submission } from '../../../../code-check/submission/submission.ts';
import { loadLlvm } from '../../../../compiler/llvm.ts';
import { Toolchain } from '../../../../compiler/toolchain.ts';
import type { CompilerBlobs } from './compiler-files.ts';

let toolchain: Toolchain;

const api = {
  /** False if the files are not a working compiler. `onAlive` is called at each step of every build. */
  async start(blobs: CompilerBlobs, onAlive: () => void): Promise<boolean> {
    const open = async (name: string): Promise<Response> =>
      new Response(blobs.get(name)?.stream().pipeThrough(new DecompressionStream('gzip')), {
        headers: { 'Content-Type': 'application/wasm' },
      });
    const llvm = await loadLlvm(open).catch(() => undefined);
    if (llvm) toolchain = new Toolchain((args, files) => (onAlive(), llvm(args, files)));
    return llvm !== undefined;
  },

  async examine(submission: Submission, game: GameId | undefined, onBuilt: () => void): Promise<ExamResult> {
    return (await examine(toolchain, submission, { game, onBuilt })).result;
  },

  async trace(submission: Submission, result: ExamResult, spec: RunSpec): Promise<StudentRun> {
    return traceStudentRun(toolchain, submission, result, spec);
  },
};
export type ExamApi = typeof api;

expose(api);
