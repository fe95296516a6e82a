// One student of a class, and their files as one program.
import { asInputError, InputError } from '../../base/input-error.ts';
import { baseName } from '../../base/paths.ts';
import { leftOutNote } from '../submission/choose-program.ts';
import { isFolder, isSmallZip, isSource, isToolLeftover, isWorthReading } from '../submission/entries.ts';
import type { Entry } from '../submission/entries.ts';
import { gatherSubmission } from '../submission/intake.ts';
import type { CodeNote, Submission } from '../submission/submission.ts';
import { openZip } from '../submission/zip.ts';
import { withOwnNames } from './canvas-names.ts';
import type { Site } from './course-sites.ts';
import type { Submitter } from './gradescope-export.ts';

/** Plain data. A team is one student. */
export interface Student {
  /** The same in every download of one assignment. */
  readonly key: string;
  readonly name: string;
  /** The course site's. */
  readonly id: string | null;
  readonly site?: Site;
  /** The name under which the site takes feedback, if it can. */
  readonly feedbackPath?: string;
  /** Sorts later for a later hand-in, on a site whose names tell. */
  readonly handedIn?: string;
  readonly isLate?: boolean;
  readonly submitters?: readonly Submitter[];
}

export interface StudentWork {
  readonly student: Student;
  readonly entries: readonly Entry[];
  /** On what was left out of `entries`. */
  readonly notes: readonly CodeNote[];
}

/** A program, or why there is none. */
export type HandIn =
  { readonly submission: Submission } | { readonly refusal: string; readonly notes: readonly CodeNote[] };

/** The ids of two notes: that another attempt may be the latest, and that an earlier one has files which the latest lacks. */
export const UNSURE_FILES = 'unsure-attempt';
export const EARLIER_FILES = 'earlier-files';

/** Inside a zip too. */
async function otherFiles(entries: readonly Entry[]): Promise<string[]> {
  const inner = await Promise.all(entries.filter(isSmallZip).map((zip) => openZip(zip).catch(() => [])));
  return [...entries, ...inner.flat()]
    .map(({ path }) => path)
    .filter((path) => !isFolder(path) && !isWorthReading(path) && (isSource(path) || !isToolLeftover(path)))
    .map(baseName);
}

export async function gatherHandIn({
  student,
  entries: given,
  notes: earlier,
}: StudentWork): Promise<HandIn> {
  const { entries, notes: copies } =
    student.site === 'canvas' ? await withOwnNames(given) : { entries: given, notes: [] };
  const others = await otherFiles(entries);
  const notes = [
    ...earlier,
    ...copies,
    ...leftOutNote(
      others.filter((name) => !isSource(name)),
      'only C and C++ source is tested',
    ),
    ...leftOutNote(others.filter(isSource), 'hidden, or made by an editor'),
  ];
  if (!entries.some(({ path }) => isWorthReading(path)))
    return { refusal: 'There is no C or C++ source in what was handed in.', notes };
  const submission = await gatherSubmission(student.name, entries).catch(asInputError);
  if (submission instanceof InputError) return { refusal: submission.message, notes };
  return { submission: { ...submission, notes: [...notes, ...submission.notes] } };
}
