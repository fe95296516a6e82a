import { InputError } from '$lib/base/input-error.ts';
import { shortListOf } from '$lib/base/words.ts';
import type { GameId } from '$lib/catalogue.ts';
import { likeliestGame } from '$lib/code-check/check-code.ts';
import { isNoNewer, updated } from '$lib/code-check/class/late-work.ts';
import { looksLikeClass } from '$lib/code-check/class/recognise.ts';
import { gatherHandIn, type HandIn, type Student, type StudentWork } from '$lib/code-check/class/student.ts';
import { classIn, nameOfDrop } from '../shared/checking/class-files.ts';
import { entryOfFile, type NamedFile } from '../shared/checking/files.ts';
import type { Classroom, Newcomer } from './classroom.svelte.ts';

/** Work that waits for the marker to say what it is. */
export interface Arrival {
  readonly title: string;
  readonly newcomers: readonly Newcomer[];
  readonly notes: readonly string[];
  /** It is one program, and nothing says whose. */
  readonly needsName: boolean;
}

/** What an arrival would do to the class. */
export interface Changes {
  readonly added: readonly Newcomer[];
  readonly changed: readonly Newcomer[];
}

const MOST_NAMED = 5;
export const namesOf = (some: readonly Newcomer[]): string =>
  shortListOf(
    some.map(({ student }) => student.name),
    MOST_NAMED,
  );

/** With more new students than this, a drop may be another class. */
const MOST_LATE = 5;

/** Files on their way into the class. */
export class Arrivals {
  /** While they are being read. */
  progress: string | undefined = $state();
  refusal: string | undefined = $state();
  notice: string | undefined = $state();
  pending: Arrival | undefined = $state.raw();

  constructor(private readonly classroom: Classroom) {}

  async take(files: readonly NamedFile[]): Promise<void> {
    if (this.progress) return;
    [this.progress, this.refusal, this.notice] = ['Opening the files…', undefined, undefined];
    try {
      const arrival = await this.#read(files);
      if (arrival.needsName) this.pending = arrival;
      else if (this.classroom.enrolled.length === 0) await this.replace(arrival);
      else if (this.#isPlainlyLate(arrival)) await this.add(arrival);
      else this.pending = arrival;
    } catch (error) {
      this.refusal =
        error instanceof InputError ? error.message : `Those files could not be read (${error}).`;
    }
    this.progress = undefined;
  }

  async replace({ newcomers, title, notes }: Arrival): Promise<void> {
    this.pending = undefined;
    await this.classroom.replace(newcomers, title, notes);
  }

  async add({ newcomers, notes }: Arrival): Promise<void> {
    await this.#apply(this.changesBy(newcomers), notes);
  }

  changesBy(newcomers: readonly Newcomer[], isByHand: boolean = false): Changes {
    const [added, changed]: Newcomer[][] = [[], []];
    for (const { student, handIn } of newcomers) {
      const old = this.classroom.enrolled.find((one) => one.student.key === student.key);
      const newer = old && (isByHand || !isNoNewer(student, old.student)) && updated(old.handIn, handIn);
      if (!old) added.push(this.#newcomer(student, handIn));
      else if (newer) changed.push(this.#newcomer(student, newer));
    }
    return { added, changed };
  }

  /** A name or an id that the class already has makes it that student's newer work. */
  async addAs({ newcomers: [newcomer], notes }: Arrival, name: string, id: string): Promise<void> {
    const isSame = (one: string | null, other: string): boolean => one?.toLowerCase() === other.toLowerCase();
    const known = this.classroom.enrolled.find(({ student }) =>
      id && student.id ? isSame(student.id, id) : isSame(student.name, name),
    );
    const student = known?.student ?? { key: `/${id}/${name}`, name, id: id || null };
    const { handIn } = newcomer;
    const named =
      'submission' in handIn ? { submission: { ...handIn.submission, name: student.name } } : handIn;
    await this.#apply(this.changesBy([{ student, handIn: named }], true), notes);
  }

  async #apply({ added, changed }: Changes, notes: readonly string[]): Promise<void> {
    this.pending = undefined;
    const news = [
      added.length > 0 && `Added ${namesOf(added)}.`,
      changed.length > 0 && `Took the newer work of ${namesOf(changed)}.`,
    ];
    this.notice =
      news.filter(Boolean).join(' ') || 'None of that is newer than what is here, so nothing changed.';
    await this.classroom.add([...added, ...changed], notes);
  }

  /** A few more students from the same site, who replace nobody. */
  #isPlainlyLate({ newcomers }: Arrival): boolean {
    const [{ added, changed }, { enrolled }] = [this.changesBy(newcomers), this.classroom];
    const isSameSite = added.every(({ student }) =>
      enrolled.some((one) => one.student.site === student.site),
    );
    const isKnown = added.length === 0 && newcomers.length > 1;
    return (
      !isKnown &&
      isSameSite &&
      changed.length === 0 &&
      added.length <= Math.min(MOST_LATE, enrolled.length - 1)
    );
  }

  #newcomer(student: Student, handIn: HandIn): Newcomer {
    const game =
      'submission' in handIn ? likeliestGame(this.classroom.checkers, handIn.submission.files) : undefined;
    return { student, handIn, looksLike: game as GameId | undefined };
  }

  async #read(files: readonly NamedFile[]): Promise<Arrival> {
    const [download, title] = [await classIn(files), nameOfDrop(files)];
    const { works, notes } = download;
    const isFirst = this.classroom.enrolled.length === 0;
    if (
      works.some(({ student }) => student.site) ||
      (isFirst && works.length > 1) ||
      (await looksLikeClass(download))
    )
      return { title, newcomers: await this.#gather(works), notes, needsName: false };
    const student = { key: '', name: title.replace(/\.\w+$/, ''), id: null };
    const [newcomer] = await this.#gather([
      { student, entries: files.map((file) => entryOfFile(file)), notes: [] },
    ]);
    if ('refusal' in newcomer.handIn) throw new InputError(newcomer.handIn.refusal);
    return { title, newcomers: [newcomer], notes: [], needsName: true };
  }

  async #gather(works: readonly StudentWork[]): Promise<Newcomer[]> {
    const newcomers: Newcomer[] = [];
    for (const work of works) {
      this.progress = `Reading ${newcomers.length + 1} of ${works.length}…`;
      newcomers.push(this.#newcomer(work.student, await gatherHandIn(work)));
    }
    return newcomers;
  }
}
