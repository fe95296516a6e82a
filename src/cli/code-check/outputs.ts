// The forms in which `dicestep test` gives its results. Each is written to as the rows come.
import { fstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BYTE_ORDER_MARK } from '../../lib/base/csv.ts';
import { counted } from '../../lib/base/words.ts';
import type { Student } from '../../lib/code-check/class/student.ts';
import { feedbackPaths, feedbackText, undeliverable } from '../../lib/code-check/marks/feedback.ts';
import { fillGradebook } from '../../lib/code-check/marks/fill-gradebook.ts';
import type { Assignment, Gradebook } from '../../lib/code-check/marks/gradebook.ts';
import { gradescopeResults } from '../../lib/code-check/marks/gradescope.ts';
import { markOf, type Marked } from '../../lib/code-check/marks/mark.ts';
import type { Scheme } from '../../lib/code-check/marks/scheme.ts';
import { marksTable } from '../../lib/code-check/marks/table.ts';
import { printable, safeJson, tallyText, writing } from '../output.ts';
import { codeReportText } from './report-text.ts';

export interface Output {
  readonly start?: string;
  /** These two give what to print. */
  add(marked: Marked): string;
  end?(): string;
}

export const tell = (lines: readonly string[]): void =>
  lines.forEach((line) => console.error(printable(line)));

export function asText(count: number, showsMarks: boolean): Output {
  const verdicts: string[] = [];
  return {
    add({ row, mark }): string {
      verdicts.push(row.verdict);
      return codeReportText(row, showsMarks ? mark : undefined) + (count > 1 ? '\n' : '');
    },
    end: () => (count > 1 && verdicts.length > 0 ? tallyText('submissions', verdicts) : ''),
  };
}

/** Each score is the submission's own, by a `scheme` that knows nothing of the rest of the class. */
export function asJson(scheme: Scheme): Output {
  let count = 0;
  return {
    add: ({ student, row }) =>
      (count++ > 0 ? ',\n' : '[') + safeJson({ ...row, id: student.id, ...markOf(row, scheme) }),
    end: () => (count > 0 ? ']\n' : '[]\n'),
  };
}

export function asCsv(students: readonly Student[], games: readonly string[], scheme: Scheme): Output {
  const { header, line } = marksTable(games, scheme);
  // A script at the end of a pipe would take the mark for part of the first heading.
  const needsMark =
    fstatSync(process.stdout.fd).isFile() || students.some(({ name }) => /\P{ASCII}/u.test(name));
  return { start: (needsMark ? BYTE_ORDER_MARK : '') + header, add: line };
}

export const asGradescope = (scheme: Scheme): Output => ({
  add: (marked) => `${safeJson(gradescopeResults(marked, scheme))}\n`,
});

export function asGradebook(book: Gradebook, assignment: Assignment, students: readonly Student[]): Output {
  const marks = new Map<Student, Marked['mark']>(
    students.map((student) => [student, { score: null, maxScore: null }]),
  );
  return {
    add: ({ student, mark }) => (marks.set(student, mark), ''),
    end(): string {
      const { text, summary, problems } = fillGradebook(
        book,
        assignment,
        [...marks].map(([student, mark]) => ({ student, mark })),
      );
      tell([summary, ...problems]);
      return process.stdout.isTTY ? text.replace(/[^\t\r\n]+/g, printable) : text;
    },
  };
}

export function asFeedbackFiles(folder: string, students: readonly Student[], scheme: Scheme): Output {
  const paths = feedbackPaths(students);
  let count = 0;
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return {
    add(marked): string {
      const path = join(folder, paths[students.indexOf(marked.student)]);
      writing(path, () => {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, feedbackText(marked, scheme));
      });
      count++;
      return '';
    },
    end: () => (
      tell([`Wrote ${counted(count, 'feedback file')} into ${folder}.`, ...undeliverable(students)]),
      ''
    ),
  };
}
