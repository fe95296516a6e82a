import { InputError } from '$lib/base/input-error.ts';
import type { GameId } from '$lib/catalogue.ts';
import { submissionFromText } from '$lib/code-check/submission/intake.ts';
import { sameFiles, type Submission } from '$lib/code-check/submission/submission.ts';
import { definesMain, withPlainSpaces, type SourceText } from '$lib/cpp/syntax.ts';
import type { NamedFile } from '../../shared/checking/files.ts';
import { setAtRisk } from '../../shared/stored.ts';
import { CodeStore, NO_CODE, type Code } from './saved-code.svelte.ts';
import { checkLimits, downloadFiles, readSubmission } from './transfer.ts';

/** Files on their way in. */
export interface Arrival {
  readonly submission: Submission;
  /** How they are to be run, if they came from a game page. */
  readonly settings?: Code['settings'];
  /** They are ours to start from, and not the student's work to check. */
  readonly isExample?: boolean;
}

/** Outlives a visit to another page of the site. */
let typedLast = '';

/** The student's files, and every way of changing them. */
export class Project {
  /** There is none for a student's work that a marker has opened. */
  readonly store?: CodeStore;
  code: Code = $state.raw(NO_CODE);
  /** Why the last files were refused. */
  refusal: string | undefined = $state();
  /** False if a reload would lose the files. */
  kept = $state(true);
  /** New files that wait for an answer, because they would replace edits. */
  offered: Arrival | undefined = $state.raw();
  /** What has just been replaced or removed. */
  undoable: { readonly code: Code; readonly notice: string; readonly arrived?: Submission } | undefined =
    $state.raw();

  #typed = $state(typedLast);

  /** `onreplace` is told when other files take the place of these, and `onmend` when these are changed for the student. */
  constructor(
    source: CodeStore | Code,
    private readonly events: { onreplace(isExample: boolean): void; onmend(): void },
  ) {
    if (source instanceof CodeStore) [this.store, this.code] = [source, source.load()];
    else this.code = source;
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

  change(changes: Partial<Code>): void {
    this.code = { ...this.code, ...changes };
    if (!this.store) return;
    this.kept = this.store.save(this.code);
    this.#guardTyped();
  }

  takeFiles(files: readonly NamedFile[]): Promise<void> {
    return this.take(async () => ({ submission: await readSubmission(files) }));
  }

  takeText(text: string): Promise<void> {
    return this.take(async () => ({ submission: await submissionFromText(text) }));
  }

  /** Unlike a paste, this has no other copy. */
  async takeTyped(): Promise<void> {
    await this.takeText(this.typed);
    if (this.refusal) return;
    this.typed = '';
    this.change({ edited: true });
  }

  replaceWith({ submission, settings, isExample }: Arrival): void {
    const before = this.code;
    // A newer copy of the student's own files runs as the last did.
    const isNewerCopy = !isExample && !before.isExample && submission.files.length > 0;
    settings ??= isNewerCopy ? before.settings : undefined;
    const open = submission.files.find(definesMain) ?? submission.files.at(0);
    this.#begin({ submission, open: open?.name ?? '', edited: false, settings, isExample });
    if (before.submission.files.length === 0) return;
    const notice = open ? 'These replaced your earlier files.' : 'Your files were cleared.';
    this.undoable = { code: before, notice, arrived: open && !isExample ? submission : undefined };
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
    this.replaceWith(NO_CODE);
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
    this.change({
      breakpoints: this.code.breakpoints?.map((place) =>
        place.file === from ? { ...place, file: name } : place,
      ),
    });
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
    this.events.onmend();
  }

  download(): void {
    // Nobody can see these to mend them, and with them the files would not build.
    this.replaceOddSpaces();
    downloadFiles(this.code.submission);
    this.change({ edited: false });
  }

  chooseGame(game?: GameId): void {
    this.change({ game });
    this.events.onmend();
  }

  /** If they are not, `refusal` says why. */
  async areWithinLimits(): Promise<boolean> {
    return !!(await this.#unlessRefused(() => checkLimits(this.code.submission)));
  }

  async take(read: () => Promise<Arrival>): Promise<void> {
    const arrival = await this.#unlessRefused(read);
    // An example is one click away on any game page, so it never pushes out the student's own files unasked.
    const holdsOwnFiles = this.files.length > 0 && !this.code.isExample;
    if (arrival && (this.code.edited || (arrival.isExample && holdsOwnFiles))) this.offered = arrival;
    else if (arrival) this.replaceWith(arrival);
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

  #begin(code: Code): void {
    this.offered = this.undoable = this.refusal = undefined;
    this.change({
      game: undefined,
      settings: undefined,
      isExample: undefined,
      breakpoints: undefined,
      ...code,
    });
    this.events.onreplace(code.isExample ?? false);
  }

  #edit(files: readonly SourceText[], open: string): void {
    // Undoing now would lose this edit.
    this.undoable = undefined;
    this.change({ submission: { ...this.code.submission, files }, open, edited: true });
  }
}
