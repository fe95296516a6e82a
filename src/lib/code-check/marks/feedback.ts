// What is handed back to a student: a short text, under a name that the course site takes.
import { chunks } from '../../base/collections.ts';
import { cleanPath } from '../../base/paths.ts';
import { counted, shortListOf } from '../../base/words.ts';
import { addUp } from '../../dice/source.ts';
import { FEEDBACK_FILE, SITES } from '../class/course-sites.ts';
import type { Student } from '../class/student.ts';
import { mainFailure } from '../conclusion.ts';
import type { Check } from '../report.ts';
import { failureDetails, placed, type CodeRow } from '../rows.ts';
import { inHundredths, markText, type Marked } from './mark.ts';
import type { Scheme } from './scheme.ts';

const MOST_ROLLS = 12;
const MOST_FAILURES = 5;
const MOST_NOTES = 5;
const MOST_NAMED = 6;

/** "The dice: 3 and 4, then 6 and 1." */
function diceLine(faces: readonly number[], dicePerRoll: number): string {
  const rolls = chunks(faces, dicePerRoll).map((roll) => roll.join(' and '));
  const more = rolls.length > MOST_ROLLS ? `, and ${counted(rolls.length - MOST_ROLLS, 'more roll')}` : '';
  return `The dice: ${rolls.slice(0, MOST_ROLLS).join(', then ')}${more}.`;
}

export const failureLines = (check: Check, row: CodeRow, { games }: Scheme): string[] =>
  failureDetails(check, row, (faces) => diceLine(faces, games.get(row.game ?? '')?.dicePerRoll ?? 1));

const indented = (line: string): string => `  ${line}`;
const section = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', heading, ...lines.map(indented)] : [];

function whatWorks({ verdict, message, works, checks }: CodeRow): string[] {
  if (verdict === 'pass') return [message];
  const titles = checks.filter(({ passed }) => passed).map(({ title }) => title);
  const count = `${titles.length} of ${checks.length} checks pass`;
  if (titles.length === 0) return [];
  return works ? [`${works} ${count}.`] : [`${count}:`, ...titles.map(indented)];
}

function whatFails(row: CodeRow, scheme: Scheme): string[] {
  const { verdict, message, checks } = row;
  if (verdict === 'compile-error') return [message, 'No rule can be tested until it builds.'];
  const first = mainFailure(checks);
  if (!first) return [];
  const failed = [first, ...checks.filter((check) => check.passed === false && check !== first)];
  const untested = checks.filter(({ passed }) => passed === null);
  const points = scheme.rubric[row.game ?? ''];
  const worth = (some: readonly Check[]): string =>
    points ? ` (${counted(inHundredths(addUp(some.map(({ id }) => points[id]))), 'point')})` : '';
  return [
    ...failed
      .slice(0, MOST_FAILURES)
      .flatMap((check) => [
        `${check.isUnwritten ? 'Not written yet' : 'Failed'}: ${check.title}${worth([check])}`,
        ...failureLines(check, row, scheme).map(indented),
      ]),
    ...failed.slice(MOST_FAILURES).map((check) => `Failed: ${check.title}${worth([check])}`),
    ...(untested.length > 0
      ? [`Not tested, and so not passed: ${counted(untested.length, 'other check')}${worth(untested)}`]
      : []),
  ];
}

/** Each line is made safe to show, since a program's own output may be quoted in it. */
export const plainLines = (lines: readonly string[]): string =>
  lines
    .map(
      (line) =>
        `${line.replace(/[\t\r\n]/g, ' ').replace(/[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD')}\n`,
    )
    .join('');

/** All but the student's name. */
export function feedbackLines({ row, mark }: Omit<Marked, 'student'>, scheme: Scheme): string[] {
  const { game, verdict, causes, notes } = row;
  const waits = mark.score === null;
  // The gradebook may have it out of another total.
  const share =
    mark.score !== null && mark.maxScore ? ` (${Math.round((mark.score / mark.maxScore) * 100)}%)` : '';
  const remarks = notes.toSorted((a, b) => Number(b.stopsGcc ?? 0) - Number(a.stopsGcc ?? 0));
  return [
    waits
      ? 'Mark: none yet. A person has to look at this work before it gets one.'
      : `Mark: ${markText(mark)}${share}${mark.isOverridden ? ', given by your marker' : ''}`,
    ...(mark.review ? [`Why the tests could not mark it: ${mark.review}`] : []),
    ...(game ? [`Tested as: ${scheme.games.get(game)?.name}`] : []),
    ...section('From your marker', mark.comment?.trim() ? mark.comment.trim().split('\n') : []),
    ...section('What works', whatWorks(row)),
    ...section('What fails', whatFails(row, scheme)),
    ...section(
      causes.length > 1 ? 'The lines to look at, the likeliest first' : 'The line to look at',
      verdict === 'fail' ? causes.map((cause) => placed(cause, cause.message)) : [],
    ),
    ...section('Notes', [...new Set(remarks.map((note) => placed(note, note.message)))].slice(0, MOST_NOTES)),
  ];
}

export const feedbackText = (marked: Marked, scheme: Scheme): string =>
  plainLines([`Feedback for ${marked.student.name}`, ...feedbackLines(marked, scheme)]);

const LONGEST_NAME = 60;

/** With nothing that Windows refuses, and nothing that leads out of the folder. */
const safePath = (path: string): string => cleanPath(path).replace(/[<>:|?*]|^\./g, '_');

/** A path for each student, in order. No two are the same, even to a file system that ignores capitals. */
export function feedbackPaths(students: readonly Student[]): string[] {
  const taken = new Set<string>();
  return students.map(({ name, id, site, feedbackPath }) => {
    const own = [...cleanPath(name).replaceAll('/', '_')].slice(0, LONGEST_NAME).join('');
    const wanted = safePath(
      feedbackPath ?? `${own}${site && id && !own.endsWith(id) ? `_${id}` : ''}_${FEEDBACK_FILE}`,
    );
    let path = wanted;
    for (let copy = 2; taken.has(path.toLowerCase()); copy++) path = wanted.replace(/\.txt$/, `-${copy}.txt`);
    taken.add(path.toLowerCase());
    return path;
  });
}

/** On students whose feedback a site that takes such files will pass over. */
export function undeliverable(students: readonly Student[]): string[] {
  const sites = (['canvas', 'moodle'] as const).filter((site) => students.some((one) => one.site === site));
  const lacking = students.filter(({ feedbackPath }) => !feedbackPath);
  const names = shortListOf(
    lacking.map(({ name }) => name),
    MOST_NAMED,
  );
  return sites.length > 0 && lacking.length > 0
    ? [`${SITES[sites[0]]} cannot match a feedback file to ${names}, so hand that back yourself.`]
    : [];
}
