// How each course site names a student's files, and the name under which it takes feedback back.
import { isZip } from '../submission/entries.ts';

export const SITES = {
  canvas: 'Canvas',
  blackboard: 'Blackboard',
  brightspace: 'Brightspace',
  moodle: 'Moodle',
  gradescope: 'Gradescope',
} as const;
export type Site = keyof typeof SITES;

/** What a path says of whose file it is. */
export interface Filed {
  readonly site?: Site;
  readonly name: string;
  readonly id?: string;
  /** Within the student's work. Empty for what the site wrote about it. */
  readonly path: string;
  /** When it was handed in, as text that sorts. Only the latest attempt counts. */
  readonly attempt?: string;
  /** Canvas's number for the file, which is higher for a later one. */
  readonly upload?: string;
  readonly isLate?: boolean;
  /** Absent if the site cannot match feedback to this hand-in. */
  readonly feedbackPath?: string;
}

export const FEEDBACK_FILE = 'feedback.txt';

function moodle(whole: string): Filed | undefined {
  const [, name, id, path] = /^([^/]+?)(?:_(\d+))?_assignsubmission_[a-z]+_?\/?(.*)$/.exec(whole) ?? [];
  if (!name) return undefined;
  // The default team has no number.
  const feedbackPath = id && `${name}_${id}_assignsubmission_file/${FEEDBACK_FILE}`;
  return { site: 'moodle', name, id, path, feedbackPath };
}

/** The word before the time is "attempt" in the teacher's language. The name still begins with the assignment's. */
function blackboard(whole: string): Filed | undefined {
  const [, name, time, path = ''] =
    /^([^/]+?_[^/]+?)_[^/_]+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/.exec(whole) ?? [];
  const attempt = time?.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3');
  return name ? { site: 'blackboard', name, attempt, path } : undefined;
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const twoDigits = (number: number | string): string => String(number).padStart(2, '0');

/** From "Oct 10, 2025 1022 AM" or "10 October 2025 22_15". Undefined for a month that is not in English. */
function brightspaceTime(text: string): string | undefined {
  const [, date = '', year, hour, minute, half] =
    /^(.+?)\W+(\d{4})\W+(\d\d?)\D?(\d\d)\W*([ap])?/i.exec(text) ?? [];
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name)) + 1;
  if (month === 0) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return `${year}-${twoDigits(month)}-${twoDigits(/\d+/.exec(date)?.[0] ?? 0)} ${twoDigits(hours)}:${minute}`;
}

/** Marks an attempt that cannot be put in order with others. */
export const UNKNOWN_TIME = '?';

function brightspace(whole: string): Filed | undefined {
  const [, prefix, id, name, time, path] =
    /^((\d+)-\d+ ?- ([^/]+?) ?- ((?:(?! - )[^/])*?\b20\d\d\b[^/]*?))(?: - |\/)(.*)$/.exec(whole) ?? [];
  if (!prefix) return undefined;
  const attempt = brightspaceTime(time) ?? UNKNOWN_TIME + time;
  return { site: 'brightspace', name, id, attempt, path, feedbackPath: `${prefix} - ${FEEDBACK_FILE}` };
}

function canvas(whole: string): Filed | undefined {
  const [, name, id, rest] =
    /^(?:LATE_)?(anon_([a-z\d]{5}))_(\d+_[^/]+|(?:text|link)\.html)$/i.exec(whole) ??
    /^([^/]+?)_(?:LATE_)?(\d+)_(\d+_[^/]+|(?:text|link)\.html)$/i.exec(whole) ??
    [];
  if (!name) return undefined;
  const [, upload, path = rest] = /^(\d+)_(.+)$/.exec(rest) ?? [];
  // lab_5_1_jo.zip is a student's own name for a zip; Canvas's numbers are longer.
  if (isZip(whole) && Math.min(id.length, upload.length) < 3) return undefined;
  const owner = name.endsWith(`anon_${id}`) ? name : `${name}_${id}`;
  return {
    site: 'canvas',
    name,
    id,
    path,
    upload,
    isLate: /(^|_)LATE_/.test(whole.slice(0, -rest.length)),
    feedbackPath: upload && `${owner}_${upload}_${FEEDBACK_FILE}`,
  };
}

/** The students' names are in a file beside these folders. */
function gradescope(whole: string): Filed | undefined {
  const [, name, id, path] = /^(submission_(\d+))\/(.*)$/.exec(whole) ?? [];
  return name ? { site: 'gradescope', name, id, path } : undefined;
}

type Filer = (path: string) => Filed | undefined;

/** The loosest pattern, Canvas's, comes last. */
const FILERS: readonly Filer[] = [moodle, brightspace, blackboard, gradescope, canvas];

export const isNamedBySite = (path: string): boolean => FILERS.some((filer) => filer(path));

/** One student's file may happen to look like another site's, so the site that names the most is asked first. */
export function filerBySite(paths: readonly string[]): Filer {
  const ranked = FILERS.map((filer) => ({ filer, count: paths.filter((path) => filer(path)).length })).sort(
    (a, b) => b.count - a.count,
  );
  return (path) => ranked.map(({ filer }) => filer(path)).find(Boolean);
}
