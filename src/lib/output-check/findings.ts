// Findings and marks that every game can make.
import type { MistakeId } from './mistakes.ts';
import type { Finding, Mark, Span } from './report.ts';

export function violation(
  at: Pick<Span, 'line'>,
  mistake: MistakeId | undefined,
  message: string,
  hint: string,
): Finding {
  return { verdict: 'violation', line: at.line, mistake, message, hint };
}

export function badFace(at: Pick<Span, 'line'>, message: string): Finding {
  return violation(
    at,
    'face-out-of-range',
    message,
    'rand() % 6 gives 0 to 5. Work out the smallest and largest value that your formula can give, and check that each die is rolled before it is read.',
  );
}

export function wrongSum(at: Pick<Span, 'line'>, faces: readonly number[], printed: number): Finding {
  return violation(
    at,
    'wrong-sum',
    `The total is printed as ${printed}, but ${faces.join(' + ')} is ${faces[0] + faces[1]}.`,
    'Add the same two values that you print. Check that the total starts from 0 on each roll, and that nothing rolls again in between.',
  );
}

export function unsure(line: number, doubt: string): Finding {
  return {
    verdict: 'unreadable',
    unclearLine: line,
    message: `Line ${line} is unclear: ${doubt} The answer depends on it.`,
    hint: 'Say what that line means, or remove it if it is only for debugging. Rolls are easiest to read one to a line, in the same words each time.',
  };
}

export const CUT_SHORT_HINT =
  'If you copied only part of the output, paste all of it. If that is all, find out in the debugger why the program stops there.';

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
