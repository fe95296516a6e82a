import { InputError } from '$lib/base/input-error.ts';
import type { GameId } from '$lib/catalogue.ts';
import type { CodeReport, RunSpec } from '$lib/code-check/report.ts';
import type { StudentRun } from '$lib/code-check/stepping/student-run.ts';
import { submissionFromText } from '$lib/code-check/submission/intake.ts';
import type { Submission } from '$lib/code-check/submission/submission.ts';
import type { Place } from '$lib/cpp/listing.ts';
import { definesMain, withPlainSpaces, type SourceText } from '$lib/cpp/syntax.ts';
import { createContext, tick } from 'svelte';
import { setAtRisk } from '../../shared/stored.ts';
import type { NamedFile } from '../files.ts';
import { Compiler, missingFeature } from './compiler/compiler.svelte.ts';
import { loadCode, NO_CODE, saveCode, type Code } from './files/saved-code.ts';
import { checkLimits, downloadFiles, readSubmission } from './files/transfer.ts';

/** A result, with what it is the result of. */
export interface Checked {
  readonly submission: Submission;
  readonly game?: GameId;
  readonly result: CodeReport;
}

const sameFiles = (some: readonly SourceText[], others: readonly SourceText[]): boolean =>
  some.length === others.length &&
  some.every(({ name, text }, i) => name === others[i].name && text === others[i].text);

/** Outlives a visit to another page of the site. */
let typedLast = '';

/** The code tab's parts find its state through these. */
export const [getCodeCheck, setCodeCheck] = createContext<CodeCheck>();

/** The student's files, and what the compiler made of them. */
export class CodeCheck {
  readonly compiler = new Compiler();
  readonly missing = missingFeature();
  code: Code = $state.raw(loadCode());
  checked: Checked | undefined = $state.raw();
  /** Why the last files were refused. */
  refusal: string | undefined = $state();
  /** False if a reload would lose the files. */
  kept = $state(true);
  /** New files that wait for an answer, because they would replace edits. */
  offered: Submission | undefined = $state.raw();
  /** What has just been replaced or removed. */
  undoable: { readonly code: Code; readonly notice: string; readonly arrived?: Submission } | undefined =
    $state.raw();
  stepping: { readonly run: StudentRun; readonly title: string } | undefined = $state.raw();
  editor: { goToLine(line: number): void } | undefined = $state.raw();

  /** Counts the programs that have been here, so that a late result is not shown for the next one. */
  #program = 0;
  #checkAgain = false;
  #typed = $state(typedLast);
  #returnTo?: { readonly focus: Element | null; readonly top: number };

  constructor() {
    void this.#checkIfReady();
  }

  get files(): readonly SourceText[] {
    return this.code.submission.files;
  }

  /** What is in the box for pasting, before it is used. */
  get typed(): string {
    return this.#typed;
  }

  set typed(text: string) {
    this.#typed = typedLast = text;
    this.#guardTyped();
  }

  /** The box is on show only while there are no files. */
  #guardTyped(): void {
    setAtRisk('typed code', this.files.length === 0 && /\S/.test(this.typed));
  }

  get isStale(): boolean {
    const { checked } = this;
    return !!checked && (checked.game !== this.code.game || !sameFiles(checked.submission.files, this.files));
  }

  change(changes: Partial<Code>): void {
    this.code = { ...this.code, ...changes };
    this.kept = saveCode(this.code);
    this.#guardTyped();
  }

  async showPlace({ file: open, line = 1 }: Partial<Place>): Promise<void> {
    if (!this.files.some(({ name }) => name === open)) return;
    this.change({ open });
    await tick();
    this.editor?.goToLine(line);
  }

  takeFiles(files: readonly NamedFile[]): Promise<void> {
    return this.#take(() => readSubmission(files));
  }

  takeText(text: string): Promise<void> {
    return this.#take(async () => submissionFromText(text));
  }

  /** Unlike a paste, this has no other copy. */
  async takeTyped(): Promise<void> {
    await this.takeText(this.typed);
    if (this.refusal) return;
    this.typed = '';
    this.change({ edited: true });
  }

  replaceWith(submission: Submission): void {
    const before = this.code;
    const open = submission.files.find(definesMain) ?? submission.files.at(0);
    this.#begin({ submission, open: open?.name ?? '', edited: false });
    if (before.submission.files.length === 0) return;
    const notice = open ? 'These replaced your earlier files.' : 'Your files were cleared.';
    this.undoable = { code: before, notice, arrived: open && submission };
  }

  /** A file of the same name gives way to the new one. */
  addTo(before: Code, { files: added }: Submission): void {
    const others = before.submission.files.filter(({ name }) => !added.some((file) => file.name === name));
    this.#begin({
      ...before,
      submission: { ...before.submission, files: [...others, ...added] },
      open: added[0].name,
    });
    this.undoable = { code: before, notice: 'The new files were added.' };
  }

  clear(): void {
    this.replaceWith(NO_CODE.submission);
  }

  undo(): void {
    if (this.undoable) this.#begin(this.undoable.code);
  }

  /** Makes the file if there is none of that name. */
  write(name: string, text: string): void {
    const index = this.files.findIndex((file) => file.name === name);
    this.#edit(index < 0 ? [...this.files, { name, text }] : this.files.with(index, { name, text }), name);
  }

  rename(from: string, name: string): void {
    this.#edit(
      this.files.map((file) => (file.name === from ? { ...file, name } : file)),
      name,
    );
  }

  remove(name: string): void {
    const [code, others] = [this.code, this.files.filter((file) => file.name !== name)];
    if (others.length === 0) return this.clear();
    this.#edit(others, others[0].name);
    this.undoable = { code, notice: `${name} was removed.` };
  }

  replaceOddSpaces(): void {
    const [code, files] = [this.code, this.files.map(withPlainSpaces)];
    if (sameFiles(files, this.files)) return;
    this.#edit(files, code.open);
    this.undoable = { code, notice: 'The no-break spaces in your code were replaced with ordinary ones.' };
    void this.#checkIfReady();
  }

  download(): void {
    // Nobody can see these to mend them, and with them the files would not build.
    this.replaceOddSpaces();
    downloadFiles(this.code.submission);
    this.change({ edited: false });
  }

  chooseGame(game?: GameId): void {
    this.change({ game });
    void this.#checkIfReady();
  }

  /** Downloads the compiler if need be. */
  async check(): Promise<void> {
    if (this.missing || this.files.length === 0) return;
    this.#checkAgain = this.compiler.phase !== undefined;
    if (this.#checkAgain) return;
    const [{ submission, game }, program] = [this.code, this.#program];
    if (!(await this.#unlessRefused(() => checkLimits(submission)))) return;
    const result = await this.compiler.checkCode(submission, game);
    if (result && program === this.#program) this.checked = { submission, game, result };
    if (result && this.#checkAgain) await this.check();
  }

  async step(spec: RunSpec, title: string): Promise<void> {
    const [program, game] = [this.#program, this.checked?.result.game];
    this.#returnTo = { focus: document.activeElement, top: scrollY };
    if (this.isStale) await this.check();
    const { checks = [], isRunnable } = this.checked?.result ?? {};
    const canRun = spec.call ? checks.length > 0 : isRunnable;
    // The answer at the top of the page says why the code as it is now cannot be stepped.
    if (!this.checked || this.isStale || !canRun || this.checked.result.game !== game) return scrollTo(0, 0);
    const run = await this.compiler.trace(this.checked.submission, this.checked.result, spec);
    if (run && program === this.#program) this.stepping = { run, title };
    // The reason for a failure is at the top of the page.
    if (this.stepping || this.compiler.failure) scrollTo(0, 0);
    if (run && this.#checkAgain) await this.check();
  }

  async stopStepping(): Promise<void> {
    if (!this.stepping) return;
    this.stepping = undefined;
    await tick();
    const { focus, top = 0 } = this.#returnTo ?? {};
    if (focus instanceof HTMLElement) focus.focus({ preventScroll: true });
    scrollTo(0, top);
  }

  async #unlessRefused<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
    this.refusal = undefined;
    try {
      return await read();
    } catch (error) {
      this.refusal =
        error instanceof InputError ? error.message : `Those files could not be read (${error}).`;
      return undefined;
    }
  }

  async #take(read: () => Promise<Submission>): Promise<void> {
    this.stepping = undefined;
    const submission = await this.#unlessRefused(read);
    if (submission && this.code.edited) this.offered = submission;
    else if (submission) this.replaceWith(submission);
  }

  #begin(code: Code): void {
    this.#program++;
    this.checked = this.offered = this.undoable = this.refusal = undefined;
    this.change({ game: undefined, ...code });
    void this.#checkIfReady();
  }

  #edit(files: readonly SourceText[], open: string): void {
    // Undoing now would lose this edit.
    this.undoable = undefined;
    this.change({ submission: { ...this.code.submission, files }, open, edited: true });
  }

  /** Nothing is downloaded until the student asks. */
  async #checkIfReady(): Promise<void> {
    if (this.missing) return;
    if (this.compiler.phase || (await this.compiler.lookInCache())) await this.check();
  }
}
