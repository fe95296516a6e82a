// Findings that every game can make.
import type { MistakeId } from './mistakes.ts';
import type { Finding, Span } from './report.ts';
import type { Fact } from './text/statements.ts';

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

export function wrongSum(sum: Fact, [{ value: first }, { value: second }]: readonly Fact[]): Finding {
  return violation(
    sum,
    'wrong-sum',
    `The total is printed as ${sum.value}, but ${first} + ${second} is ${first + second}.`,
    'Add the same two values that you print. Check that the total starts from 0 on each roll, and that nothing rolls again in between.',
  );
}

export const CUT_SHORT_HINT =
  'If you copied only part of the output, paste all of it. If that is all, find out in the debugger why the program stops there.';
