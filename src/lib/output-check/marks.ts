import type { Roles } from './reading/roles.ts';
import type { Mark } from './report.ts';
import type { Fact } from './text/statements.ts';

const MARKS_AT_START = 20_000;
const MARKS_NEAR_FINDING = 400;
const LINES_NEAR_FINDING = 60;

/** A page shows only the beginning of a long text, and the place where it goes wrong. */
export function marksOf(facts: readonly Fact[], roles: Roles, finding: { readonly line?: number }): Mark[] {
  const isNear = ({ line }: Fact, index: number): boolean =>
    index >= MARKS_AT_START && Math.abs(line - (finding.line ?? Infinity)) <= LINES_NEAR_FINDING;
  const shown = [...facts.slice(0, MARKS_AT_START), ...facts.filter(isNear).slice(0, MARKS_NEAR_FINDING)];
  return shown.flatMap(({ line, start, end, role = '' }) => {
    const { mark } = roles[role];
    return mark ? { line, start, end, role: mark[0], label: mark[1] } : [];
  });
}
