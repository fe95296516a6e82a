// Findings and marks that every game can make.
import { isFace } from '../dice/source.ts';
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

const SUM_HINT =
  'Add the same two values that you print. Check that the total starts from 0 on each roll, and that nothing rolls again in between.';

type Value = Pick<Span, 'line'> & { readonly value: number };

/** What is wrong with one roll of two dice as it was printed, whatever the game. */
export function impossibleRoll(faces: readonly Value[], sum?: Value): Finding | undefined {
  const bad = faces.find(({ value }) => !isFace(value));
  if (bad) return badFace(bad, `A die shows ${bad.value}. Every face should be from 1 to 6.`);
  if (!sum) return undefined;
  const [first, second] = faces.map(({ value }) => value);
  const message = `The total is printed as ${sum.value}, but ${first} + ${second} is ${first + second}.`;
  if (faces.length === 2 && sum.value !== first + second)
    return violation(sum, 'wrong-sum', message, SUM_HINT);
  const isPossible = sum.value >= 2 && sum.value <= 12;
  return isPossible ? undefined : badFace(sum, `The sum is ${sum.value}. Two dice can only make 2 to 12.`);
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
