// Reads Canvas's gradebook or Moodle's grading worksheet, as the teacher downloaded it.
import Papa from 'papaparse';
import { InputError } from '../../base/input-error.ts';
import { readText } from '../../base/text.ts';
import { quote } from '../../base/words.ts';

type Cells = readonly string[];

/** A column that marks can go in. */
export interface Assignment {
  readonly index: number;
  readonly title: string;
  /** Full marks, as the file writes them. */
  readonly outOf?: string;
  readonly hasMarks: boolean;
}

export interface Person {
  /** Their row of the table. */
  readonly index: number;
  readonly id: string;
  readonly name: string;
}

interface Layout {
  readonly site: 'canvas' | 'moodle';
  readonly people: readonly Person[];
  readonly assignments: readonly Assignment[];
  /** The columns before this one say who a person is. */
  readonly firstMark: number;
  readonly comments?: number;
}

/** Plain data. */
export interface Gradebook extends Layout {
  readonly table: readonly Cells[];
  readonly delimiter: string;
  readonly newline: string;
}

function refuseGradebook(why: string): never {
  throw new InputError(`The gradebook cannot be used: ${why}`);
}

const isNumber = (cell: string = ''): boolean => /^\d+([.,]\d+)?$/.test(cell);
const isBlank = (cell: string = ''): boolean => /^(-|n\/a)?$/i.test(cell);
const ASSIGNMENT = /\(\d+\)$/;

/** `rows` are trimmed, and `top` is the header's. */
function canvasLayout(rows: readonly Cells[], top: number): Layout | undefined {
  const header = rows[top];
  const idColumn = header.findIndex((title) => /^id$/i.test(title));
  const isCanvas = header.some((title) => ASSIGNMENT.test(title) || /^(student|sis user id)$/i.test(title));
  if (!isCanvas) return undefined;
  if (idColumn < 0)
    return header.some((title) => ASSIGNMENT.test(title)) && header.some((title) => /^student$/i.test(title))
      ? refuseGradebook(
          'it has no column "ID", by which Canvas knows each student. Export it from Canvas again.',
        )
      : undefined;
  const body = rows.map((cells, index) => ({ cells, index })).slice(top + 1);
  const nameColumns = header.flatMap((title, index) =>
    /^(student|(last|first) ?name)$/i.test(title) ? index : [],
  );
  const people = body
    .filter(({ cells }) => cells[idColumn])
    .map(({ cells, index }) => ({
      index,
      id: cells[idColumn].replace(/[.,]0+$/, ''),
      name: (nameColumns.length > 0 ? nameColumns : [0]).map((column) => cells[column]).join(', '),
    }));
  const assignments = header.flatMap((title, index) => {
    if (!ASSIGNMENT.test(title)) return [];
    // The row "Points Possible", in whichever language, comes before any student's.
    const outOf = body.find(({ cells, index: row }) => row < people[0]?.index && isNumber(cells[index]))
      ?.cells[index];
    return { index, title, outOf, hasMarks: people.some((person) => !isBlank(rows[person.index][index])) };
  });
  if (assignments.length === 0)
    refuseGradebook(
      'it has no column for an assignment, such as "Lab 5 (1234)". Publish the assignment in Canvas, and export the gradebook again.',
    );
  return { site: 'canvas', people, assignments, firstMark: assignments[0].index };
}

const PARTICIPANT = /^\D+?(\d+)$/;

/** The headings are in the teacher's language, so the columns are known by how they relate to each other. */
function moodleLayout(rows: readonly Cells[], top: number): Layout | undefined {
  const header = rows[top].map((title) => title.toLowerCase());
  const idColumn = Math.max(header.indexOf('identifier'), 0);
  const people = rows.flatMap((cells, index) => {
    const [, id] = PARTICIPANT.exec(cells[idColumn] ?? '') ?? [];
    return index > top && id ? { index, id, name: cells[header.indexOf('full name')] ?? cells[1] } : [];
  });
  // "Last modified (grade)" names the column "Grade".
  const namedIn = (title: string): number => header.indexOf(/\((.+)\)$/.exec(title)?.[1] ?? '\0');
  const modified = header.findLastIndex((title) => /\(.+\)$/.test(title));
  const isFullMarks = (column: number): boolean =>
    people.length > 0 &&
    people.every(
      ({ index }) => isNumber(rows[index][column]) && rows[index][column] === rows[people[0].index][column],
    );
  const isEnglish = header.includes('identifier');
  if (!isEnglish && (modified < 0 || people.length === 0)) return undefined;
  const index = [
    header.indexOf('grade'),
    ...header.map(namedIn),
    isEnglish ? -1 : header.findIndex((_, at) => at > 1 && at < modified && isFullMarks(at + 1)),
  ].find((at) => at >= 0);
  if (index === undefined)
    return isEnglish
      ? refuseGradebook('it has no column "Grade". Download the grading worksheet from Moodle again.')
      : undefined;
  // A scale's words stand, a line each, where the maximum would.
  if (header[index + 1] === 'scale' || /\n|\S {2,}\S/.test(rows[people.at(0)?.index ?? top][index + 1] ?? ''))
    refuseGradebook(
      'the assignment is marked on a scale of words. Set it to points in Moodle, and download the worksheet again.',
    );
  const fullMarks = isEnglish ? header.indexOf('maximum grade') : index + 1;
  if (isEnglish && fullMarks >= 0 && people.length > 0 && !isFullMarks(fullMarks))
    refuseGradebook('the column "Maximum Grade" must have the same number in every row. Download it again.');
  const outOf = isFullMarks(fullMarks) ? rows[people[0].index][fullMarks] : undefined;
  const hasMarks = people.some((person) => !isBlank(rows[person.index][index]));
  const comments = isEnglish ? header.indexOf('feedback comments') : modified + 1;
  return {
    site: 'moodle',
    people,
    assignments: [{ index, title: rows[top][index], outOf, hasMarks }],
    firstMark: index,
    comments: header[comments] ? comments : undefined,
  };
}

/** A spreadsheet saves with the separator of its country. */
const DELIMITERS = [',', ';', '\t'];
/** A teacher may have put a title above the header. */
const LAST_HEADER_ROW = 10;

/** Throws InputError. */
export function readGradebook(bytes: Uint8Array): Gradebook {
  const read = readText(bytes);
  if ('kind' in read) refuseGradebook(`it is ${read.kind}. Give the CSV file that the course site exports.`);
  if (!/\S/.test(read.text)) refuseGradebook('it is empty.');
  // The parser takes one kind of line end, and an edited file may mix them.
  const text = read.text.replace(/("[^"]*")|\r\n?/g, (_, quoted?: string) => quoted ?? '\n');
  const [newline] = /\r\n|\r|\n/.exec(read.text) ?? ['\n'];
  for (const delimiter of DELIMITERS) {
    const { data: table, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const rows = table.map((cells) => cells.map((cell) => cell.normalize('NFKC').trim()));
    for (const [top, { length }] of rows.slice(0, LAST_HEADER_ROW).entries()) {
      const layout = length > 1 && (canvasLayout(rows, top) ?? moodleLayout(rows, top));
      if (!layout) continue;
      const [broken] = errors;
      if (broken)
        refuseGradebook(
          `row ${(broken.row ?? 0) + 1} has a quotation mark with no partner. Export it again.`,
        );
      if (layout.people.length === 0) refuseGradebook('it lists no students.');
      // One comma too many would put a mark in the column beside the right one.
      const long = layout.people.find(({ index }) => rows[index].slice(length).some(Boolean));
      if (long) refuseGradebook(`row ${long.index + 1} has more cells than the header. Export it again.`);
      return { ...layout, table, delimiter, newline };
    }
  }
  return refuseGradebook(
    `it begins ${quote(read.text.trim().split(/[\r\n]/)[0])}. Canvas’s gradebook has the columns "Student" and "ID", and Moodle’s grading worksheet has "Identifier" and "Grade".`,
  );
}
