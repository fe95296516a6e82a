import { expose } from 'comlink';
import { loadCheckers, loadGame, type GameId } from '../../../catalogue.ts';
import { checkBuild, checkCode, gameOf } from '../../../code-check/check-code.ts';
import type { CodeReport, RunSpec } from '../../../code-check/report.ts';
import { runStudentProgram, type Played, type RunOutcome } from '../../../code-check/stepping/student-run.ts';
import type { Submission } from '../../../code-check/submission/submission.ts';
import type { RecordOptions } from '../../../compiler/recording.ts';
import { loadToolchain, type Toolchain } from '../../../compiler/toolchain.ts';
import type { CompilerBlobs } from './compiler-files.ts';

/** One run. Typed dice become a script only once it is known how the program draws them. */
export interface RunRequest {
  readonly spec: RunSpec;
  readonly dice?: readonly number[];
}

export type ForcedRequest = RunRequest & Pick<RecordOptions, 'force'>;

let toolchain: Toolchain;
let last: { readonly key: string; readonly result: CodeReport } | undefined;

/** A run needs to know how the program rolls, which the checks find out. They are made once for each version of it. */
async function check(submission: Submission, chosen?: GameId, onBuilt?: () => void): Promise<CodeReport> {
  const [checkers, key] = [await loadCheckers(), JSON.stringify([submission, chosen])];
  const game = chosen ?? gameOf(checkers, submission.files);
  if (last?.key !== key) {
    const checking = game && checkCode(toolchain, checkers, submission, { game, onBuilt });
    last = { key, result: checking ? (await checking).result : await checkBuild(toolchain, submission) };
  }
  return last.result;
}

const api = {
  /** False if the files are not a working compiler. `onAlive` is called at each step of every build. */
  async start(blobs: CompilerBlobs, onAlive: () => void): Promise<boolean> {
    const open = async (name: string): Promise<Response> =>
      new Response(blobs.get(name)?.stream().pipeThrough(new DecompressionStream('gzip')), {
        headers: { 'Content-Type': 'application/wasm' },
      });
    const loaded = await loadToolchain(open, onAlive).catch(() => undefined);
    if (loaded) toolchain = loaded;
    return loaded !== undefined;
  },

  check,

  async run(
    submission: Submission,
    chosen: GameId | undefined,
    { spec, dice, force }: ForcedRequest,
    onBuilt: () => void,
  ): Promise<RunOutcome> {
    const result = await check(submission, chosen, onBuilt);
    const played: Played | undefined = result.game
      ? { game: await loadGame(result.game), checkers: await loadCheckers(), result }
      : undefined;
    const given = dice ? { ...spec, dice: { faces: dice, spares: result.dice.spares } } : spec;
    return runStudentProgram(toolchain, submission, given, { force, played });
  },
};
export type CompilerApi = typeof api;

expose(api);
