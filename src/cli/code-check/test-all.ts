// Tests submissions side by side, and gives their rows in order.
import { availableParallelism, totalmem } from 'node:os';
import { range } from '../../lib/base/collections.ts';
import type { GameId } from '../../lib/catalogue.ts';
import { codeRow, untestedRow, type CodeRow } from '../../lib/code-check/rows.ts';
import { printable } from '../output.ts';
import { compilerThread } from './compiler-thread.ts';
import { handInOf, type Waiting } from './waiting.ts';
import type { Watchdog } from './watchdog.ts';

export interface TestSettings {
  readonly game?: GameId;
  readonly answers?: readonly string[];
  readonly seconds: number;
  /** How many to test at once. */
  readonly jobs?: number;
}

const BYTES_FOR_A_THREAD = 1e9;
const MOST_THREADS = 8;
/** Starting a thread takes as long as testing this many. */
const FEWEST_FOR_A_THREAD = 3;

function usualJobs(submissions: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const limits = [
    availableParallelism(),
    MOST_THREADS,
    memory / BYTES_FOR_A_THREAD,
    submissions / FEWEST_FOR_A_THREAD,
  ];
  return Math.max(Math.floor(Math.min(...limits)), 1);
}

async function rowFor(next: Waiting, watchdog: Watchdog, { game, answers }: TestSettings): Promise<CodeRow> {
  const [{ student }, handIn] = [next, handInOf(next)];
  if ('refusal' in handIn) return untestedRow(student.name, handIn.refusal, handIn.notes);
  const { submission } = handIn;
  const outcome = await watchdog.check({ submission: { ...submission, answers }, game });
  return 'result' in outcome
    ? codeRow(student.name, outcome.result)
    : untestedRow(student.name, outcome.failure, submission.notes);
}

/** Each row is given once those before it have been. When `stop` is aborted, all that are finished are given at once. */
export async function* testAll(
  waiting: readonly Waiting[],
  settings: TestSettings,
  stop: AbortSignal,
): AsyncGenerator<readonly [index: number, row: CodeRow]> {
  const jobs = Math.min(settings.jobs ?? usualJobs(waiting.length), waiting.length);
  const watchdogs = range(1, jobs).map(() => compilerThread(settings.seconds, jobs));
  const finished = new Map<number, CodeRow>();
  const queue = waiting.entries();
  let [isOver, wake] = [false, (): void => undefined];

  async function work(watchdog: Watchdog): Promise<void> {
    for (const [index, next] of queue) {
      if (isOver) return;
      console.error(`Testing ${index + 1} of ${waiting.length}: ${printable(next.student.name)}`);
      finished.set(index, await rowFor(next, watchdog, settings));
      wake();
    }
  }
  const working = Promise.all(watchdogs.map(work));
  stop.addEventListener('abort', () => wake());
  let failure: unknown;
  working.catch((error: unknown) => ((failure = error), wake()));
  try {
    for (const index of range(0, waiting.length - 1)) {
      while (!finished.has(index) && !stop.aborted && !failure)
        await new Promise<void>((resolve) => (wake = resolve));
      const row = finished.get(index);
      finished.delete(index);
      if (row) yield [index, row];
    }
    if (failure) throw failure;
  } finally {
    isOver = true;
    await Promise.all(watchdogs.map((watchdog) => watchdog.stop()));
  }
}
