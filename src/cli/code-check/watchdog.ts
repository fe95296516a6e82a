import { on } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../lib/base/input-error.ts';
import type { GameId } from '../../lib/catalogue.ts';
import type { CodeReport, RunSpec } from '../../lib/code-check/report.ts';
import type { Submission } from '../../lib/code-check/submission/submission.ts';
import { printable } from '../output.ts';

export interface Job {
  readonly submission: Submission;
  readonly game?: GameId;
  /** Asks for this one run to be recorded, in place of the tests. */
  readonly spec?: RunSpec;
}

export type Reply =
  { readonly kind: 'ready' | 'built' } | { readonly kind: 'done'; readonly result: unknown };
export type Outcome<Result> = { readonly result: Result } | { readonly failure: string };

interface Thread {
  readonly worker: Worker;
  /** Rejects if the thread fails, or has been stopped. */
  readonly replies: AsyncIterator<Reply[]>;
}

const LOADING_SECONDS = 300;
/** Besides the compiler's own memory, which has its own limit. */
const MOST_HEAP_MB = 600;
/** While the process has more than this for each thread, they collect their garbage at every step. */
const USUAL_BYTES = 450e6;

class TimedOut extends Error {}

async function nextReply({ replies }: Thread, seconds: number): Promise<Reply> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new TimedOut('it took too long')), seconds * 1000);
  });
  try {
    return (await Promise.race([replies.next(), late])).value[0];
  } finally {
    clearTimeout(timer);
  }
}

const reasonOf = (error: unknown): string =>
  printable(String(error instanceof Error ? error.message : error).slice(0, 200));

/** Checks submissions one at a time in a thread, which it replaces after a hang or a crash. */
export class Watchdog {
  #thread?: Thread;

  /** `seconds` is allowed for a build, and again for its tests. */
  constructor(
    private readonly script: URL,
    private readonly seconds: number,
    private readonly threads: number = 1,
  ) {}

  /** Throws InputError only if the compiler cannot be loaded. */
  async check<Result = CodeReport>(job: Job): Promise<Outcome<Result>> {
    const thread = this.#thread ?? (await this.#start());
    let stage = 'Compiling';
    try {
      thread.worker.postMessage(job);
      for (;;) {
        const reply = await nextReply(thread, this.seconds);
        if (reply.kind === 'done') return { result: reply.result as Result };
        stage = 'Running';
      }
    } catch (error) {
      await this.stop();
      return {
        failure:
          error instanceof TimedOut
            ? `${stage} it took over ${this.seconds} s, so it was stopped. On a slow computer, raise --time-limit.`
            : `${stage} it broke the tester (${reasonOf(error)}), so nothing can be concluded.`,
      };
    }
  }

  async stop(): Promise<void> {
    await this.#thread?.worker.terminate();
    this.#thread = undefined;
  }

  async #start(): Promise<Thread> {
    // Whatever the thread prints is dropped, so that it cannot spoil the results.
    const worker = new Worker(this.script, {
      workerData: this.threads * USUAL_BYTES,
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB },
    });
    for (const stream of [worker.stdout, worker.stderr]) stream.resume();
    const ended = new AbortController();
    worker.once('exit', () => ended.abort());
    this.#thread = { worker, replies: on(worker, 'message', { signal: ended.signal }) };
    try {
      await nextReply(this.#thread, LOADING_SECONDS);
      return this.#thread;
    } catch (error) {
      await this.stop();
      throw new InputError(
        `The compiler cannot be loaded (${reasonOf(error)}). Run npm run build, or install dicestep again.`,
      );
    }
  }
}

/** One of `threads`. It starts when it is first used. */
export function compilerThread(seconds: number, threads: number = 1): Watchdog {
  // V8 would spend as long optimising Clang as that saves, on a core that another thread could use.
  setFlagsFromString('--wasm-tiering-budget=1000000000');
  return new Watchdog(new URL(/* @vite-ignore */ './compiler-worker.js', import.meta.url), seconds, threads);
}
