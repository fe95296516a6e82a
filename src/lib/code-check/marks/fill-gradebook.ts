// Puts marks into the teacher's gradebook, and leaves every other cell as it was.
import Papa from 'papaparse';
import { asText, BYTE_ORDER_MARK } from '../../base/csv.ts';
import { counted } from '../../base/words.ts';
import type { Student } from '../class/student.ts';
import type { Assignment, Gradebook, Person } from './gradebook.ts';
import { inHundredths, type Marked } from './mark.ts';

export interface FilledGradebook {
  readonly text: string;
  /** What was done, and then who was left out and why, in sentences. */
  readonly summary: string;
  readonly problems: readonly string[];
}

/** The column to fill, unless a person has to choose. */
export function likelyAssignment({ assignments }: Gradebook): Assignment | undefined {
  const open = assignments.length === 1 ? assignments : assignments.filter(({ hasMarks }) => !hasMarks);
  return open.length === 1 ? open[0] : undefined;
}

/** "Roe, Ann" and "ann_roe" are one name. Müller and Muller are not. */
const nameKey = (name: string): string =>
  (
    name
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu) ?? []
  )
    .sort()
    .join(' ');

/** The rows that a student's mark goes in, which for a team are several. */
function peopleFor({ name, id, site, submitters }: Student, book: Gradebook): Person[] {
  const having = (text: string, from: number = 0): Person[] =>
    book.people.filter(({ index }) =>
      book.table[index]
        .slice(from, book.firstMark)
        .some((cell) => cell.trim().toLowerCase() === text.toLowerCase()),
    );
  const withId = book.people.filter((person) => person.id === id);
  if (site === 'moodle' && book.site === site) {
    // A team's number is no participant's, and its name is in a column after theirs.
    const team = having(name, 2);
    return team.length > 0 && !withId.some((person) => person.name === name) ? team : withId;
  }
  if (site === book.site) return withId;
  // Another site's numbers mean nothing here, but a user name does, and so does an id that a person typed.
  const ids = id && (!site || site === 'blackboard') ? [id] : [];
  return (submitters ?? [{ name, ids }]).flatMap((one) => {
    const named = book.people.filter((person) => nameKey(person.name) === nameKey(one.name));
    const candidates = [
      ...(site ? [] : [withId]),
      ...one.ids.map((text) => having(text)),
      named,
      having(one.name),
    ];
    return candidates.find(({ length }) => length === 1) ?? [];
  });
}

/** Moodle shows a comment as HTML. */
const asHtml = (text: string): string =>
  text
    .trim()
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;')
    .replaceAll('\n', '<br>');

export function fillGradebook(
  book: Gradebook,
  { index: column, title, outOf = '' }: Assignment,
  marks: readonly Omit<Marked, 'row'>[],
): FilledGradebook {
  const table = book.table.map((cells) => [...cells]);
  const fullMarks = Number(outOf.replace(',', '.'));
  const matches = marks.map((marked) => ({ ...marked, people: peopleFor(marked.student, book) }));
  const claims = (person: Person): number => matches.filter(({ people }) => people.includes(person)).length;
  const [unmatched, doubled, waiting, excused]: string[][] = [[], [], [], []];
  let [filled, replaced, isScaled] = [0, 0, false];

  for (const { student, mark, people } of matches) {
    const { score, maxScore, comment } = mark;
    const label =
      student.id && !student.name.endsWith(student.id) ? `${student.name} (${student.id})` : student.name;
    if (people.length === 0) unmatched.push(label);
    else if (people.some((person) => claims(person) > 1)) doubled.push(label);
    else if (score === null) waiting.push(label);
    else
      for (const { index } of people) {
        const [cells, before] = [table[index], table[index][column]?.trim() ?? ''];
        if (/^ex$/i.test(before)) {
          excused.push(label);
          continue;
        }
        const scaled = fullMarks && maxScore ? inHundredths((score / maxScore) * fullMarks) : score;
        cells[column] = String(scaled).replace('.', outOf.includes(',') ? ',' : '.');
        if (book.comments && comment?.trim()) cells[book.comments] = asText(asHtml(comment));
        filled++;
        if (/\d/.test(before) && Number(before.replace(',', '.')) !== scaled) replaced++;
        isScaled ||= fullMarks > 0 && fullMarks !== maxScore;
      }
  }

  const absent = book.people.filter((person) => claims(person) === 0).map(({ name }) => name);
  const problems: readonly (readonly [string, readonly string[]])[] = [
    ['Handed in, but not found in the gradebook', unmatched],
    ['Left as they were, because two hand-ins match one row', doubled],
    ['Left as they were, because a person has to mark them', waiting],
    ['Left as they were, because they are excused', excused],
    ['In the gradebook, with no hand-in', absent],
  ];
  const text = Papa.unparse(table, { delimiter: book.delimiter, newline: book.newline });
  return {
    text: /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text,
    summary: [
      `${counted(filled, 'mark')} went into the column “${title}”.`,
      ...(isScaled ? [`Marks were scaled to be out of ${fullMarks}, as the gradebook has it.`] : []),
      ...(fullMarks > 0 ? [] : ['The gradebook does not say what full marks are, so none was scaled.']),
      ...(replaced > 0
        ? [`${counted(replaced, 'earlier mark')} there ${replaced === 1 ? 'was' : 'were'} replaced.`]
        : []),
    ].join(' '),
    problems: problems.flatMap(([heading, names]) =>
      names.length > 0 ? `${heading}: ${names.join('; ')}.` : [],
    ),
  };
}
