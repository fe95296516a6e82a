import type { GameId } from '$lib/catalogue.ts';
import type { Cause, CodeReport, RunSpec } from '$lib/code-check/report.ts';
import type { RunOutcome } from '$lib/code-check/stepping/student-run.ts';
import { sameFiles, type Submission } from '$lib/code-check/submission/submission.ts';
import type { ConsoleText } from '$lib/compiler/recording.ts';
import type { Place } from '$lib/cpp/listing.ts';
import { lastStepAlike } from '$lib/debugger/moves.ts';
import { Timeline } from '$lib/debugger/timeline.ts';
import { createContext, tick } from 'svelte';
import { download } from '../shared/download.ts';
import { Layout } from '../shared/stepper/layout.svelte.ts';
import { Compiler, missingFeature } from '../shared/compiler/compiler.svelte.ts';
import type { ForcedRequest } from '../shared/compiler/compiler.worker.ts';
import { Project } from './files/project.svelte.ts';
import type { Code, CodeStore } from './files/saved-code.svelte.ts';
import { NO_SETTINGS, readSettings, type ReadSettings, type Settings } from './run/settings.ts';
import { Breakpoints } from './step/breakpoints.svelte.ts';
import { Stepping } from './step/stepping.svelte.ts';

/** The code that a result is the result of. */
interface Version {
  readonly submission: Submission;
  readonly game?: GameId;
}

export type Checked = Version & { readonly result: CodeReport };
export type Ran = Version & RunOutcome & { readonly request: ForcedRequest };
export type Panel = 'run' | 'step' | 'check';

/** A run that is back sooner than this shows no progress bar, so that typing into it does not flicker. */
const QUICK_MS = 700;

const now = (): number => Math.floor(Date.now() / 1000);

/** The page's parts find its state through these. */
export const [getWorkspace, setWorkspace] = createContext<Workspace>();

/** The student's code, and what Run, Step and Check have made of it. Each of those uses the code as it is now. */
export class Workspace {
  readonly missing = missingFeature();
  readonly project: Project;
  readonly breakpoints: Breakpoints;
  readonly layout = new Layout();
  panel: Panel = $state('check');
  checked: Checked | undefined = $state.raw();
  ran: Ran | undefined = $state.raw();
  stepping: Stepping | undefined = $state.raw();
  /** The title of the check whose dice are being run, in place of the student's own. */
  test: string | undefined = $state();
  /** There is progress to show. */
  isBusy = $state(false);
  /** The file on show. Stepping changes it too often to store. */
  open: string = $derived.by(() => this.project.code.open);
  editor: { goToLine(line: number, takesCursor: boolean): void } | undefined = $state.raw();

  /** Counts the programs that have been here, so that a late result is not shown for the next one. */
  #program = 0;
  #clock = now();
  /** What was asked for while the compiler was at work. */
  #next?: () => Promise<void>;
  #isWorking = false;
  /** Lines typed since the last run was asked for. */
  readonly #typedAhead: (string | undefined)[] = [];

  readonly settings: Settings = $derived.by(() => this.project.code.settings ?? NO_SETTINGS);
  readonly problems: ReadSettings['problems'] = $derived(readSettings(this.settings, 0).problems);
  readonly isStale: boolean = $derived(this.#isOld(this.checked));
  readonly isRunStale: boolean = $derived(this.#isOld(this.ran));

  constructor(
    source: CodeStore | Code,
    readonly compiler: Compiler = new Compiler(),
  ) {
    this.project = new Project(source, {
      onreplace: (isExample): void => this.#begin(isExample),
      onmend: (): void => void this.#repeatIfReady(),
    });
    this.breakpoints = new Breakpoints(this.project);
  }

  /** Goes on with the code that was stored. */
  resume(): void {
    this.panel = this.project.code.settings ? 'run' : 'check';
    void this.#repeatIfReady();
  }

  /** Without `takesCursor`, it only brings the line into view. */
  async showPlace({ file, line = 1 }: Partial<Place>, takesCursor: boolean = true): Promise<void> {
    if (!file || !this.project.files.some(({ name }) => name === file)) return;
    this.open = file;
    await tick();
    this.editor?.goToLine(line, takesCursor);
  }

  check(): Promise<void> {
    this.panel = 'check';
    return this.#work(async ({ submission, game }, isCurrent) => {
      const result = await this.compiler.check(submission, game);
      if (!result || !isCurrent()) return;
      this.checked = { submission, game, result };
      if (result.causes.length > 0 && !this.isStale) await this.showPlace(result.causes[0], false);
    });
  }

  /** Starts afresh, with the clock moved on and nothing typed. */
  run(): Promise<void> {
    this.panel = 'run';
    this.#clock = Math.max(now(), this.#clock + 1);
    const input = this.ran ? [] : this.settings.input;
    return this.#record(this.#ownRequest(input));
  }

  /** Goes to the start of the last run, or of the same run of the code as it is now. */
  async step(): Promise<void> {
    this.panel = 'step';
    if (this.stepping && !this.isRunStale && !this.#isWorking && !this.ran?.request.force)
      return this.stepping.goTo(0);
    const { request } = this.ran ?? {};
    await this.#record(request ? { ...request, force: undefined } : this.#ownRequest(this.settings.input));
  }

  stepTest(spec: RunSpec, title: string): Promise<void> {
    [this.panel, this.test] = ['step', title];
    return this.#record({ spec });
  }

  stepCause({ run: spec = {}, event, message, ...place }: Cause, title: string): Promise<void> {
    [this.panel, this.test] = ['step', title];
    return this.#record({ spec }, (stepping) => {
      const { steps } = stepping.timeline;
      const first = steps.findIndex(({ file, line }) => file === place.file && line === place.line);
      const index = event === undefined ? first : stepping.timeline.stepAt(event);
      stepping.grain = 'line';
      stepping.goTo(index, {
        headline: `Line ${steps[Math.max(index, 0)]?.line} runs next.`,
        detail: message,
      });
    });
  }

  repeat(): Promise<void> {
    return this[this.panel]();
  }

  set(changes: Partial<Settings>): void {
    // A championship's listing is given its seed as an argument too.
    const [first, ...others] = this.settings.arguments.split(' ');
    const follows = changes.seed &&
      first &&
      first === this.settings.seed && { arguments: [changes.seed.trim(), ...others].join(' ') };
    this.project.change({
      open: this.open,
      settings: { ...this.settings, ...follows, ...changes, input: [] },
    });
    // More dice carry a game on, so what has been typed in it stands.
    const input = 'dice' in changes ? this.ran?.request.spec.input : [];
    if (this.ran || this.#isWorking) void this.#record(this.#ownRequest(input ?? []));
  }

  /** Undefined ends the input. The run is made again with it, and is the same as far as here. */
  type(text: string | undefined): void {
    this.#typedAhead.push(text);
    const { index = 0 } = this.stepping ?? {};
    const withTyped = (): ForcedRequest => {
      const { spec = {}, ...rest } = this.ran?.request ?? {};
      const typed = this.#typedAhead.splice(0);
      const input = [...(spec.input ?? []), ...typed.filter((one) => one !== undefined)];
      return { ...rest, spec: { ...spec, input, inputEnds: typed.includes(undefined) } };
    };
    const goOn = (stepping: Stepping): void => {
      stepping.goTo(index - 1);
      stepping.move('grain', 1);
    };
    void this.#record(withTyped, this.isRunStale ? undefined : goOn, !this.isRunStale);
  }

  /** Steps the code as it is now, from as near to the present step as it runs the same way. */
  async stepOn(): Promise<void> {
    const { ran, stepping: old } = this;
    if (!ran || !old || this.panel !== 'step') return this.step();
    await this.#record({ ...ran.request, force: undefined }, (stepping) =>
      stepping.goTo(lastStepAlike(old.timeline, stepping.timeline, old.index)),
    );
  }

  /** Makes the test that guards a throw send the program there, and goes to that test. */
  force(force: ForcedRequest['force']): void {
    if (this.ran)
      void this.#record({ ...this.ran.request, force }, (stepping) => stepping.goTo(stepping.forcedAt ?? 0));
  }

  showEvent(event: number, headline?: string): void {
    if (this.isRunStale) return void this.step();
    this.panel = 'step';
    this.stepping?.goTo(this.stepping.timeline.stepAt(event), { headline });
  }

  downloadOutput(texts: readonly ConsoleText[]): void {
    download('output.txt', new Blob(texts.map(({ text }) => text)));
  }

  #ownRequest(input: readonly string[]): ForcedRequest | undefined {
    this.test = undefined;
    const { request } = readSettings(this.settings, this.#clock);
    return request && { ...request, spec: { ...request.spec, input } };
  }

  /** A request that builds on the last run is given as a function, since that run may not be back yet. */
  async #record(
    asked: ForcedRequest | undefined | (() => ForcedRequest | undefined),
    begin?: (stepping: Stepping) => void,
    isQuick: boolean = false,
  ): Promise<void> {
    await this.#work(async ({ submission, game }, isCurrent) => {
      const request = typeof asked === 'function' ? asked() : asked;
      const outcome =
        request && (await this.compiler.run(submission, game, $state.snapshot(request) as ForcedRequest));
      if (!outcome || !isCurrent()) return;
      const grain = this.stepping?.grain;
      this.ran = { submission, game, request, ...outcome };
      this.stepping = outcome.run && new Stepping(new Timeline(outcome.run), this.breakpoints, grain);
      if (this.stepping) begin?.(this.stepping);
      else void this.showPlace(outcome.diagnostics.find(({ severity }) => severity === 'error') ?? {});
    }, isQuick);
  }

  async #work(
    job: (version: Version, isCurrent: () => boolean) => Promise<void>,
    isQuick: boolean = false,
  ): Promise<void> {
    if (this.missing || this.project.files.length === 0) return;
    if (this.#isWorking) return void (this.#next = (): Promise<void> => this.#work(job, isQuick));
    const [{ submission, game }, program] = [this.project.code, this.#program];
    [this.#isWorking, this.isBusy] = [true, !isQuick];
    const slow = setTimeout(() => (this.isBusy = true), QUICK_MS);
    if (await this.project.areWithinLimits())
      await job({ submission, game }, () => program === this.#program);
    clearTimeout(slow);
    // A cancel or a failure leaves the compiler cold, and also ends what was waiting.
    const next = this.compiler.isWarm ? this.#next : undefined;
    [this.#isWorking, this.isBusy, this.#next] = [false, false, undefined];
    await next?.();
  }

  #isOld(version?: Version): boolean {
    const { game, submission } = this.project.code;
    return !!version && (version.game !== game || !sameFiles(version.submission.files, submission.files));
  }

  #begin(isExample: boolean): void {
    this.#program++;
    this.checked = this.ran = this.stepping = this.test = undefined;
    this.panel = isExample ? 'run' : 'check';
    void this.#repeatIfReady();
  }

  /** Nothing is downloaded until the student asks. */
  async #repeatIfReady(): Promise<void> {
    if (this.missing) return;
    if (this.compiler.phase || (await this.compiler.lookInCache())) await this.repeat();
  }
}
