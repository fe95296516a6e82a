import type { GameId } from '$lib/catalogue.ts';
import type { CodeReport } from '$lib/code-check/report.ts';
import type { RunOutcome } from '$lib/code-check/stepping/student-run.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import { proxy, type Remote } from 'comlink';
import { workerClient, type WorkerClient } from '../worker.ts';
import { CompilerFiles } from './compiler-files.ts';
import type { CompilerApi, ForcedRequest } from './compiler.worker.ts';

export type Phase = 'downloading' | 'starting' | 'building' | 'testing' | 'running';

export interface Failure {
  readonly title: string;
  readonly message: string;
}

/** Programs stop themselves, so this is for the compiler. One step of a build takes seconds. */
const SILENCE_MS = 90_000;
const STUCK: Failure = {
  title: 'That took too long',
  message: `Nothing happened for ${SILENCE_MS / 1000} seconds, so it was stopped. Close other tabs and try again.`,
};
const DAMAGED: Failure = {
  title: 'The compiler would not start',
  message: 'Its download was damaged, or this device is short of memory. Trying again downloads it afresh.',
};

/** One download serves every worker. */
const files = new CompilerFiles();

/** The compiler in its worker, which does one job at a time. A job that fails or is cancelled gives undefined. */
export class Compiler {
  /** Undefined while idle. */
  phase: Phase | undefined = $state();
  downloadedBytes = $state(0);
  /** Whether it can start with no download. Undefined until that is known. */
  isHere: boolean | undefined = $state();
  /** It has built something, so the next build is quick. */
  isWarm = $state(false);
  failure: Failure | undefined = $state.raw();

  #worker?: WorkerClient<CompilerApi>;
  /** Settles once the latest worker has compiled the compiler's WebAssembly. */
  #starting: Promise<unknown> = Promise.resolve();
  #job?: AbortController;
  #watchdog?: ReturnType<typeof setTimeout>;

  async lookInCache(): Promise<boolean> {
    return (this.isHere = await files.areHere());
  }

  /** Downloads and starts it, if need be. Undefined if that fails. */
  load(): Promise<boolean | undefined> {
    return this.#run('starting', async () => true);
  }

  check(submission: Submission, game?: GameId): Promise<CodeReport | undefined> {
    return this.#run('building', (api) => api.check(submission, game, this.#onceBuilt('testing')));
  }

  run(
    submission: Submission,
    game: GameId | undefined,
    request: ForcedRequest,
  ): Promise<RunOutcome | undefined> {
    return this.#run('building', (api) => api.run(submission, game, request, this.#onceBuilt('running')));
  }

  /** Ends the job and the worker. The next job starts a new one. */
  stop(failure?: Failure): void {
    this.#job?.abort();
    const worker = this.#worker;
    // Ending a worker while it compiles WebAssembly can crash Chromium's whole tab, so a cancel lets it finish.
    if (failure) worker?.stop();
    else void this.#starting.then(() => worker?.stop());
    this.#worker = undefined;
    this.isWarm = false;
    this.failure = failure;
    this.#enter(undefined);
  }

  #onceBuilt(next: Phase): () => void {
    return proxy(() => {
      if (this.phase === 'building') this.#enter(next);
    });
  }

  #enter(phase: Phase | undefined): void {
    this.phase = phase;
    clearTimeout(this.#watchdog);
    if (phase && phase !== 'downloading') this.#watchdog = setTimeout(() => this.stop(STUCK), SILENCE_MS);
  }

  async #start(signal: AbortSignal): Promise<void> {
    const blobs = await files.get(signal, (count) => (this.downloadedBytes = count));
    signal.throwIfAborted();
    this.isHere = true;
    this.#enter('starting');
    this.#worker = workerClient(
      new Worker(new URL('./compiler.worker.ts', import.meta.url), { type: 'module' }),
    );
    const onAlive = proxy(() => this.#enter(this.phase));
    const starting = this.#worker.ask((api) => api.start(blobs, onAlive));
    this.#starting = starting.catch(() => undefined);
    const started = await starting;
    signal.throwIfAborted();
    await (started ? files.save() : files.discard());
    this.isHere = started;
    if (!started) this.stop(DAMAGED);
  }

  async #run<Answer>(
    phase: Phase,
    question: (api: Remote<CompilerApi>) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.phase) return undefined;
    const { signal } = (this.#job = new AbortController());
    const stopped = new Promise<undefined>((resolve) =>
      signal.addEventListener('abort', () => resolve(undefined)),
    );
    this.failure = undefined;
    try {
      if (!this.#worker) {
        this.#enter(this.isHere ? 'starting' : 'downloading');
        await Promise.race([this.#start(signal), stopped]);
      }
      signal.throwIfAborted();
      this.#enter(phase);
      const answer = await Promise.race([this.#worker?.ask(question), stopped]);
      signal.throwIfAborted();
      this.isWarm = true;
      this.#enter(undefined);
      return answer;
    } catch (error) {
      if (!signal.aborted) this.stop(explainFailure(error, this.phase));
      return undefined;
    }
  }
}

function explainFailure(error: unknown, phase?: Phase): Failure {
  const cause = error instanceof Error ? error.message.slice(0, 300) : 'it could not be loaded';
  if (phase === 'downloading')
    return {
      title: 'The compiler did not download',
      message: `${cause} Check your connection and try again.`,
    };
  return {
    title: 'DiceStep stopped',
    message: `This says nothing about your program. The cause: ${cause}`,
  };
}

/** A module whose one function is an empty `try … catch_all`. */
const USES_EXCEPTIONS = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11,
];

/** What the compiler needs and this browser lacks, if anything. */
export function missingFeature(): string | undefined {
  if (typeof WebAssembly !== 'object') return 'WebAssembly';
  if (!WebAssembly.validate(new Uint8Array(USES_EXCEPTIONS))) return 'WebAssembly exceptions';
  if (typeof Worker !== 'function') return 'background workers';
  if (typeof DecompressionStream !== 'function') return 'stream decompression';
  return undefined;
}
