import { inNaturalOrder } from '$lib/base/words.ts';
import { commonMistakes, type CommonMistake } from '$lib/teaching/common-mistakes.ts';
import { untrack } from 'svelte';
import { codeStyleOf, type VerdictStyle } from '../shared/checking/verdict-styles.ts';
import type { Classroom, Line } from './classroom.svelte.ts';

export const COLUMNS = ['Student', 'Result', 'Mark', 'Comment'] as const;
export type Column = (typeof COLUMNS)[number];

export const NEEDS_A_PERSON = 'Needs a person';
const MARKED_BY_YOU = 'Marked by you';
export const needsPerson = ({ mark, isUntested }: Line): boolean => mark.score === null && !isUntested;

export function styleOfLine(line: Line): VerdictStyle {
  const { row } = line;
  if (needsPerson(line)) return { tone: 'unsure', sign: '⚑', headline: NEEDS_A_PERSON };
  if (line.automatic.score === null) return { tone: 'unsure', sign: '✎', headline: MARKED_BY_YOU };
  if (row.next) return { tone: 'bad', sign: '→', headline: 'Not finished' };
  return row.verdict === 'compile-error'
    ? { ...codeStyleOf(row), headline: 'Does not build' }
    : codeStyleOf(row);
}

/** Those who need most attention come first. */
const URGENCY = [
  NEEDS_A_PERSON,
  MARKED_BY_YOU,
  'Does not build',
  'Something to fix',
  'Not finished',
  'Passes',
];
const urgencyOf = (line: Line): number =>
  line.isUntested ? URGENCY.length : URGENCY.indexOf(styleOfLine(line).headline);
const shareOf = ({ mark: { score, maxScore } }: Line): number =>
  score === null ? -1 : score / (maxScore || 1);

const ORDERS: Readonly<Record<Column, (a: Line, b: Line) => number>> = {
  Student: (a, b) => inNaturalOrder(a.student.name, b.student.name),
  Result: (a, b) =>
    urgencyOf(a) - urgencyOf(b) || inNaturalOrder(a.row.mistakes.join(), b.row.mistakes.join()),
  Mark: (a, b) => shareOf(a) - shareOf(b),
  Comment: ({ remark: a }, { remark: b }) =>
    Number(!a.comment) - Number(!b.comment) || inNaturalOrder(a.comment ?? '', b.comment ?? ''),
};

/** Which students the table shows, and in what order. */
export class TableView {
  column: Column = $state('Student');
  isDescending = $state(false);
  /** `NEEDS_A_PERSON`, or the title of a common mistake. */
  filter: string | undefined = $state();
  /** No row may move while the marker is typing in the table. */
  isHeld = $state(false);

  #order: readonly number[] = [];

  constructor(private readonly classroom: Classroom) {}

  readonly mistakes: readonly CommonMistake[] = $derived.by(() => {
    const { lines, games } = this.classroom;
    return commonMistakes(
      lines.map(({ result }) => result),
      games,
    );
  });

  /** Students' numbers. A mark that is typed moves no row until the table is next sorted or filled. */
  readonly order: readonly number[] = $derived.by(() => {
    const { column, isDescending, filter } = this;
    if (this.classroom.enrolled.length > 0 && untrack(() => this.isHeld)) return this.#order;
    return (this.#order = untrack(() => {
      const madeBy = this.mistakes.find(({ title }) => title === filter)?.madeBy;
      return this.classroom.lines
        .filter((line, index) =>
          filter === NEEDS_A_PERSON ? needsPerson(line) : (madeBy?.includes(index) ?? true),
        )
        .sort((a, b) => ORDERS[column](a, b) * (isDescending ? -1 : 1))
        .map(({ enrolled }) => enrolled.number);
    }));
  });

  readonly lines: readonly Line[] = $derived.by(() => {
    const byNumber = Object.fromEntries(this.classroom.lines.map((line) => [line.enrolled.number, line]));
    return this.order.flatMap((number) => byNumber[number] ?? []);
  });

  sortBy(column: Column): void {
    this.isHeld = false;
    this.isDescending = column === this.column && !this.isDescending;
    this.column = column;
  }

  show(filter?: string): void {
    this.isHeld = false;
    this.filter = filter === this.filter ? undefined : filter;
  }
}
