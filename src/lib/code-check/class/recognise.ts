import { definesMain } from '../../cpp/syntax.ts';
import { isHeader, isSource, isWorthReading, type Entry } from '../submission/entries.ts';
import { isSpareFolder, peekAt } from '../submission/intake.ts';
import type { ClassDownload } from './download.ts';
import type { StudentWork } from './student.ts';

/** One student may well keep a second program beside the first, such as the starter. */
const FEWEST_LOOSE_PROGRAMS = 4;
const ENOUGH_TO_TELL = 12;

async function isProgram(entry: Entry): Promise<boolean> {
  if (!isSource(entry.path)) return isWorthReading(entry.path);
  return !isHeader(entry.path) && definesMain(await peekAt(entry));
}

const isLooseSource = ({ student, entries }: StudentWork): boolean =>
  entries.every(({ path }) => isSource(path) && path.startsWith(`${student.name}.`));

/** Whether files are several students' programs, and not the parts of one. */
export async function looksLikeClass({ works }: ClassDownload): Promise<boolean> {
  const holdsCode = works.some(({ entries }) => entries.some(({ path }) => isWorthReading(path)));
  if (works.filter(({ student }) => student.site).length > 1) return holdsCode;
  const programs: StudentWork[] = [];
  for (const work of works.filter(({ student }) => !isSpareFolder(`${student.name}/`))) {
    if (programs.length < ENOUGH_TO_TELL && (await Promise.all(work.entries.map(isProgram))).includes(true))
      programs.push(work);
  }
  return programs.length >= (programs.some(isLooseSource) ? FEWEST_LOOSE_PROGRAMS : 2);
}
