import { InputError } from '$lib/base/input-error.ts';
import { counted } from '$lib/base/words.ts';
import type { GameId } from '$lib/catalogue.ts';
import { likeliestGame } from '$lib/code-check/check-code.ts';
import { looksLikeClass } from '$lib/code-check/class/recognise.ts';
import { gatherHandIn, type StudentWork } from '$lib/code-check/class/student.ts';
import { classIn, nameOfDrop } from '../shared/checking/class-files.ts';
import { entryOfFile, type NamedFile } from '../shared/checking/files.ts';
import { differsFrom, type Classroom, type Newcomer } from './classroom.svelte.ts';

/** Work that waits for the marker to say what it is. */
export interface Arrival {
  readonly title: string;
  readonly newcomers: readonly Newcomer[];
  readonly notes: readonly string[];
  /** It is one program, and nothing says whose. */
  readonly needsName: boolean;
  readonly added: number;
  readonly changed: number;
}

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
      const { length } = this.classroom.enrolled;
      if (arrival.needsName) this.pending = arrival;
      else if (length === 0) await this.replace(arrival);
      else if (arrival.changed === 0 && arrival.added <= Math.min(MOST_LATE, length - 1))
        await this.add(arrival);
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

  async add({ newcomers, notes, added, changed }: Arrival): Promise<void> {
    this.pending = undefined;
    const who = (count: number): string =>
      newcomers.length === 1 ? newcomers[0].student.name : counted(count, 'student');
    const news = [
      added > 0 && `Added ${who(added)}.`,
      changed > 0 && `Took the newer work of ${who(changed)}.`,
    ];
    this.notice = news.filter(Boolean).join(' ') || 'That work is all here already, so nothing changed.';
    await this.classroom.add(newcomers, notes);
  }

  /** A name or an id that the class already has makes it that student's newer work. */
  async addAs({ newcomers: [newcomer], title, notes }: Arrival, name: string, id: string): Promise<void> {
    const isSame = (one: string | null, other: string): boolean => one?.toLowerCase() === other.toLowerCase();
    const known = this.classroom.enrolled.find(({ student }) =>
      id && student.id ? isSame(student.id, id) : isSame(student.name, name),
    );
    const student = known?.student ?? { key: `/${id}/${name}`, name, id: id || null };
    const { handIn } = newcomer;
    const named =
      'submission' in handIn ? { submission: { ...handIn.submission, name: student.name } } : handIn;
    await this.add(this.#arrivalOf([{ ...newcomer, student, handIn: named }], title, notes));
  }

  #arrivalOf(newcomers: readonly Newcomer[], title: string, notes: readonly string[]): Arrival {
    const olds = newcomers.map(({ student }) =>
      this.classroom.enrolled.find((one) => one.student.key === student.key),
    );
    const changed = olds.filter((old, index) => old && differsFrom(old, newcomers[index])).length;
    return { title, newcomers, notes, needsName: false, added: olds.filter((old) => !old).length, changed };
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
      return this.#arrivalOf(await this.#gather(works), title, notes);
    const student = { key: '', name: title.replace(/\.\w+$/, ''), id: null };
    const [newcomer] = await this.#gather([
      { student, entries: files.map((file) => entryOfFile(file)), notes: [] },
    ]);
    if ('refusal' in newcomer.handIn) throw new InputError(newcomer.handIn.refusal);
    return { ...this.#arrivalOf([newcomer], title, []), needsName: true };
  }

  async #gather(works: readonly StudentWork[]): Promise<Newcomer[]> {
    const newcomers: Newcomer[] = [];
    for (const work of works) {
      this.progress = `Reading ${newcomers.length + 1} of ${works.length}…`;
      const handIn = await gatherHandIn(work);
      const looksLike =
        'submission' in handIn ? likeliestGame(this.classroom.checkers, handIn.submission.files) : undefined;
      newcomers.push({ student: work.student, handIn, looksLike: looksLike as GameId | undefined });
    }
    return newcomers;
  }
}
