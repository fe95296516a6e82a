import { on } from 'node:events';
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

/** What a thread starts with. */
export interface ThreadData {
  readonly core: WebAssembly.Module;
  /** While the whole process has more memory than this, each thread collects its garbage at every step. */
  readonly usualBytes: number;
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
/** Left alone, V8 widens this part of the heap the longer a thread runs. */
const YOUNG_HEAP_MB = 12;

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
  #thread?: Promise<Thread>;

  /** `seconds` is allowed for a build, and again for its tests. */
  constructor(
    private readonly script: URL,
    private readonly seconds: number,
    private readonly threadData?: () => Promise<ThreadData>,
  ) {}

  /** Throws InputError only if the compiler cannot be loaded. */
  async check<Result = CodeReport>(job: Job): Promise<Outcome<Result>> {
    const thread = await (this.#thread ?? this.#start());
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
    const thread = await this.#thread?.catch(() => undefined);
    await thread?.worker.terminate();
    this.#thread = undefined;
  }

  async #newThread(): Promise<Thread> {
    const workerData = await this.threadData?.();
    // Whatever the thread prints is dropped, so that it cannot spoil the results.
    const worker = new Worker(this.script, {
      workerData,
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    for (const stream of [worker.stdout, worker.stderr]) stream.resume();
    const ended = new AbortController();
    worker.once('exit', () => ended.abort());
    return { worker, replies: on(worker, 'message', { signal: ended.signal }) };
  }

  async #start(): Promise<Thread> {
    try {
      const thread = await (this.#thread = this.#newThread());
      await nextReply(thread, LOADING_SECONDS);
      return thread;
    } catch (error) {
      await this.stop();
      throw new InputError(
        `The compiler cannot be loaded (${reasonOf(error)}). Run npm run build, or install dicestep again.`,
      );
    }
  }
}
