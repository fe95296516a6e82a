import type { Mark, Span } from './report.ts';

export function mark({ line, start, end }: Span, role: Mark['role'], label: string = role): Mark {
  return { line, start, end, role, label };
}

export function wholeLine(lines: readonly string[], line: number): Span {
  return { line, start: 0, end: lines[line - 1]?.length ?? 0 };
}

const MARKS_AT_START = 20_000;
const MARKS_NEAR_FINDING = 400;

/** A page shows only the beginning of a long text and the place where it goes wrong. */
export function keepsMark(
  kept: number,
  span: Pick<Span, 'line'>,
  finding: { readonly line?: number },
): boolean {
  if (kept < MARKS_AT_START) return true;
  return (
    kept < MARKS_AT_START + MARKS_NEAR_FINDING &&
    finding.line !== undefined &&
    Math.abs(span.line - finding.line) <= 60
  );
}
