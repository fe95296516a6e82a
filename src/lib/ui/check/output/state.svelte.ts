import type { OutputCheckers } from '$lib/output-check/checker.ts';
import {
  unreadable,
  type Answer,
  type CheckOptions,
  type Correction,
  type OutputReport,
} from '$lib/output-check/report.ts';
import { workerClient, type WorkerClient } from '../../shared/worker.ts';
import type { NamedFile } from '../../shared/checking/files.ts';
import type { CheckApi } from './check.worker.ts';
import { answersFor, edited, isBlank, loadWork, NO_OUTPUT, NO_WORK, readOutput, saveWork } from './work.ts';
import type { Output, Work } from './work.ts';

export interface Checked {
  /** Its place among the outputs. */
  readonly index: number;
  readonly output: Output;
  readonly report: OutputReport;
}

const UNOPENED =
  'This file could not be opened, or was not kept when the page was reloaded. Choose it again.';
const FAILED =
  'The checker could not run, which says nothing about your program. Reload the page and try again.';

/** The outputs that the user has handed in, and their reports, which a worker keeps up to date. */
export class OutputCheck {
  work: Work = $state.raw(NO_WORK);
  /** The outputs that are not blank. While `busy`, as they last were. */
  checked: readonly Checked[] = $state.raw([]);
  busy = $state(false);
  /** How many outputs have still to be checked. */
  waiting = $state(0);
  /** False if a reload would lose something. */
  kept = $state(true);
  /** What a file, "Remove" or "Clear" has just replaced. */
  replaced: Work | undefined = $state.raw();

  /** What became of the last files, where the page does not make that plain. */
  notice = $state('');

  /** Each with the options that it was made with, as JSON. */
  readonly #reports = new WeakMap<Output, { report: OutputReport; options: string }>();
  #checker?: WorkerClient<CheckApi>;
  #stopped = false;

  constructor(readonly checkers: OutputCheckers) {}

  get output(): Output | undefined {
    return this.work.open === undefined ? undefined : this.work.outputs[this.work.open];
  }

  /** In the browser only. Returns the way to stop. */
  start(): () => void {
    this.#connect();
    // Whatever was typed before the page woke up is newer than what was saved.
    if (this.work === NO_WORK) this.change(loadWork() ?? {});
    return () => {
      this.#stopped = true;
      this.#checker?.stop();
    };
  }

  change(changes: Partial<Work>): void {
    const { game, outputs, answers } = this.work;
    this.work = { ...this.work, ...changes };
    this.notice = '';
    this.kept = saveWork(this.work);
    if (this.work.game !== game || this.work.outputs !== outputs || this.work.answers !== answers)
      void this.#checkAll();
  }

  type(text: string): void {
    if (!this.output || text === this.output.text) return;
    this.replaced = undefined;
    this.change(this.#withOpen(edited(this.output, text)));
  }

  /** Without a correction, the line is read as it first was. */
  correct(line: number, correction?: Correction): void {
    if (!this.output) return;
    const others = this.output.corrections.filter((other) => other.line !== line);
    this.change(
      this.#withOpen({ ...this.output, corrections: correction ? [...others, correction] : others }),
    );
  }

  /** Without an answer, the slot is read as it first was. */
  answer({ name }: Output, slot: string, answer?: Answer): void {
    const file = this.work.isClass ? name : undefined;
    const others = this.work.answers.filter((other) => other.slot !== slot || other.file !== file);
    this.change({ answers: answer ? [...others, { ...answer, file }] : others });
  }

  async take(files: readonly NamedFile[]): Promise<void> {
    const outputs: Output[] = [];
    for (const file of files) outputs.push(await readOutput(file));
    if (this.work.isClass) this.#addToClass(outputs);
    else if (outputs.length > 1) this.#replace({ outputs, isClass: true, open: undefined });
    else this.#replace(this.#withOpen(outputs[0]));
  }

  addRun(): void {
    const { outputs } = this.work;
    const blank = outputs.findIndex(isBlank);
    this.change(blank >= 0 ? { open: blank } : { outputs: [...outputs, NO_OUTPUT], open: outputs.length });
  }

  removeRun(): void {
    const { outputs, open = 0 } = this.work;
    this.#replace({ outputs: outputs.toSpliced(open, 1), open: Math.max(0, open - 1) });
  }

  clear(): void {
    this.#replace({ ...NO_WORK, game: undefined, rng: this.work.rng });
  }

  undo(): void {
    if (this.replaced) this.change({ game: undefined, open: undefined, ...this.replaced });
    this.replaced = undefined;
  }

  /** Students often choose the same name, so no row gives way to a new file. */
  #addToClass(arrived: readonly Output[]): void {
    const before = this.work;
    const outputs = [...before.outputs];
    for (const output of arrived) {
      if (outputs.some(({ name, text }) => name === output.name && text === output.text && text !== ''))
        continue;
      let { name } = output;
      for (let copy = 2; outputs.some((other) => other.name === name); copy++)
        name = `${output.name} (${copy})`;
      outputs.push({ ...output, name });
    }
    const added = outputs.slice(before.outputs.length);
    this.change({ outputs, open: added.length === 1 ? outputs.length - 1 : before.open });
    this.replaced = added.length > 0 ? before : undefined;
    const what = added.length === 1 ? `${added[0].name} was` : `${added.length} files were`;
    this.notice = added.length > 0 ? `${what} added to the table.` : 'The table already has that.';
  }

  #replace(changes: Partial<Work>): void {
    const lost = this.work.outputs.some((output) => !isBlank(output) && !changes.outputs?.includes(output));
    this.replaced = lost ? this.work : undefined;
    this.change(changes);
  }

  #withOpen(output: Output): Partial<Work> {
    return { outputs: this.work.outputs.with(this.work.open ?? 0, output) };
  }

  #connect(): WorkerClient<CheckApi> {
    return (this.#checker ??= workerClient(
      new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' }),
    ));
  }

  #optionsFor(output: Output): CheckOptions {
    return { game: this.work.game, corrections: output.corrections, answers: answersFor(this.work, output) };
  }

  async #check({ bytes, text, unopened }: Output, options: CheckOptions): Promise<OutputReport> {
    if (unopened) return unreadable(UNOPENED);
    try {
      return await this.#connect().ask((api) => api.checkOutput(bytes ?? text, options));
    } catch {
      this.#checker?.stop();
      this.#checker = undefined;
      return unreadable(FAILED);
    }
  }

  /** One at a time, always from the newest work, so that fast typing builds no queue. */
  async #checkAll(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (!this.#stopped) {
      const unchecked = this.work.outputs.filter(
        (output) =>
          !isBlank(output) && this.#reports.get(output)?.options !== JSON.stringify(this.#optionsFor(output)),
      );
      this.waiting = unchecked.length;
      if (unchecked.length === 0) break;
      const options = this.#optionsFor(unchecked[0]);
      const report = await this.#check(unchecked[0], options);
      this.#reports.set(unchecked[0], { report, options: JSON.stringify(options) });
    }
    this.checked = this.work.outputs.flatMap((output, index) => {
      const report = this.#reports.get(output)?.report;
      return report ? [{ index, output, report }] : [];
    });
    this.busy = false;
  }
}
