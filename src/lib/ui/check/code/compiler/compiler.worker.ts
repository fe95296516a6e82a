import { expose } from 'comlink';
import { loadCheckers, loadGame, type GameId } from '../../../../catalogue.ts';
import { checkCode } from '../../../../code-check/check-code.ts';
import type { CodeReport, RunSpec } from '../../../../code-check/report.ts';
import { traceStudentRun, type StudentRun } from '../../../../code-check/stepping/student-run.ts';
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

  async checkCode(
    submission: Submission,
    game: GameId | undefined,
    onBuilt: () => void,
  ): Promise<CodeReport> {
    return (await checkCode(toolchain, await loadCheckers(), submission, { game, onBuilt })).result;
  },

  async trace(submission: Submission, result: CodeReport, spec: RunSpec): Promise<StudentRun> {
    const [checkers, game] = [await loadCheckers(), await loadGame(result.game ?? '')];
    return traceStudentRun(toolchain, checkers, game, submission, result, spec);
  },
};
export type CompilerApi = typeof api;

expose(api);
