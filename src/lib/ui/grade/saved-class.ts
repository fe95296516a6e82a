// Marking takes hours, so a class stays in the browser until it is cleared.
// The students' work is too large for localStorage; the marker's own is kept there, since that is written at once.
import { GAME_IDS, type GameId } from '$lib/catalogue.ts';
import type { HandIn, Student } from '$lib/code-check/class/student.ts';
import type { Remark } from '$lib/code-check/marks/override.ts';
import type { Rubric } from '$lib/code-check/marks/scheme.ts';
import type { CodeReport } from '$lib/code-check/report.ts';
import { clear, createStore, setMany, values, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { stored, type Stored } from '../shared/stored.ts';

export type Outcome = { readonly result: CodeReport } | { readonly failure: string };

export interface Enrolled {
  readonly student: Student;
  /** It stands for the student in the address, where no name may go. */
  readonly number: number;
  readonly handIn: HandIn;
  readonly looksLike?: GameId;
  /** `game` is the one that the class was being tested as. */
  readonly tested?: Outcome & { readonly game: GameId };
}

export interface Marking {
  /** It changes whenever students come or go, which tells other tabs. */
  readonly roster: number;
  readonly title: string;
  /** On files that are nobody's. */
  readonly notes: readonly string[];
  readonly game?: GameId;
  /** Only those that have been changed. */
  readonly points: Rubric;
  /** By each student's key. */
  readonly remarks: Readonly<Record<string, Remark>>;
  /** Testing was cancelled, so a reload does not start it. */
  readonly isPaused?: boolean;
}

export const NO_MARKING: Marking = { roster: 0, title: '', notes: [], points: {}, remarks: {} };

const VERSION = 1;
export const MARKING_KEY = 'marking';

const MARKING = v.object({
  roster: v.number(),
  title: v.string(),
  notes: v.array(v.string()),
  game: v.optional(v.picklist(GAME_IDS)),
  points: v.record(v.string(), v.record(v.string(), v.number())),
  remarks: v.record(
    v.string(),
    v.object({
      override: v.optional(v.object({ text: v.string(), outOf: v.nullable(v.number()) })),
      comment: v.optional(v.string()),
    }),
  ),
});

/** A new one each time, since another tab may have changed it. */
export const savedMarking = (): Stored<Marking> =>
  stored(
    MARKING_KEY,
    VERSION,
    (value): value is Marking => v.is(MARKING, value),
    () => localStorage,
  );

const RECORD = v.object({
  version: v.literal(VERSION),
  value: v.object({
    student: v.object({ key: v.string(), name: v.string() }),
    number: v.number(),
    handIn: v.object({}),
  }),
});

let database: UseStore | undefined;
const students = (): UseStore => (database ??= createStore('dicestep:class', 'students'));

export async function loadStudents(): Promise<Enrolled[]> {
  try {
    const records = await values<{ value: Enrolled }>(students());
    return records.filter((record) => v.is(RECORD, record)).map(({ value }) => value);
  } catch {
    return [];
  }
}

/** False if the browser would not keep them. */
export async function saveStudents(some: readonly Enrolled[], areAll: boolean = false): Promise<boolean> {
  try {
    const records = some.map((value): [string, object] => [value.student.key, { version: VERSION, value }]);
    await Promise.all([areAll && clear(students()), setMany(records, students())]);
    return true;
  } catch {
    return false;
  }
}
