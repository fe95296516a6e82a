import type { GameId } from '$lib/catalogue.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import { Compiler, type Failure } from '../shared/compiler/compiler.svelte.ts';
import type { Outcome } from './saved-class.ts';

export interface Job {
  readonly key: string;
  readonly submission: Submission;
  readonly game: GameId;
}

const MOST_WORKERS = 4;
const GIGABYTES_FOR_A_WORKER = 2;

function workerCount(): number {
  const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
  return Math.max(
    1,
    Math.min(hardwareConcurrency, MOST_WORKERS, Math.floor(deviceMemory / GIGABYTES_FOR_A_WORKER)),
  );
}

/** Tests whatever is waiting, with a compiler on each core. */
export class Tester {
  /** Empty while it is idle. The first is the one that downloads. */
  compilers: readonly Compiler[] = $state.raw([]);
  /** The keys of the students whose work is being tested. */
  busyWith: readonly string[] = $state.raw([]);
  /** The compiler cannot be had, so nobody can be tested. */
  failure: Failure | undefined = $state.raw();

  constructor(
    private readonly waiting: () => readonly Job[],
    private readonly record: (job: Job, outcome: Outcome) => void,
  ) {}

  get isRunning(): boolean {
    return this.compilers.length > 0;
  }

  async start(): Promise<void> {
    if (this.isRunning || this.waiting().length === 0) return;
    const compilers = Array.from(
      { length: Math.min(workerCount(), this.waiting().length) },
      () => new Compiler(),
    );
    [this.compilers, this.failure] = [compilers, undefined];
    await compilers[0].lookInCache();
    if (this.compilers === compilers && (await compilers[0].load()))
      await Promise.all(compilers.map((compiler) => this.#work(compiler)));
    if (this.compilers !== compilers) return;
    const [{ failure }] = compilers;
    this.stop();
    if (this.waiting().length > 0) this.failure = failure;
  }

  stop(): void {
    for (const compiler of this.compilers) compiler.stop();
    [this.compilers, this.busyWith] = [[], []];
  }

  /** After a hang or a crash the compiler is loaded afresh, which no student is blamed for. */
  async #work(compiler: Compiler): Promise<void> {
    const isWanted = (): boolean => this.compilers.includes(compiler);
    while (isWanted() && (await compiler.load()) && isWanted()) {
      const job = this.waiting().find(({ key }) => !this.busyWith.includes(key));
      if (!job) return compiler.stop();
      this.busyWith = [...this.busyWith, job.key];
      const result = await compiler.check(job.submission, job.game);
      if (!isWanted()) return;
      this.busyWith = this.busyWith.filter((key) => key !== job.key);
      const failure = `Testing it did not finish: ${compiler.failure?.title.toLowerCase()}. Open it to try again.`;
      this.record(job, result ? { result } : { failure });
    }
  }
}
