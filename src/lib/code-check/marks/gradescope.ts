// The results.json that Gradescope's autograder reads.
import { failureLines, feedbackLines, plainLines } from './feedback.ts';
import { pointsEarned, type Marked } from './mark.ts';
import type { Scheme } from './scheme.ts';

/** Without this, Gradescope takes `<vector>` for HTML. */
const AS_TEXT = { output_format: 'text' } as const;

const NO_MARK = 'Gradescope needs a number, so it shows 0 until then. That is not your mark.';

export function gradescopeResults(marked: Omit<Marked, 'student'>, scheme: Scheme): object {
  const { row, mark } = marked;
  const waits = mark.score === null;
  const [headline, ...rest] = feedbackLines(marked, scheme);
  const points = pointsEarned(row, scheme.rubric);
  const tests = row.checks.map((check, index) => ({
    name: check.title,
    score: points[index].earned,
    max_score: points[index].worth,
    status: check.passed ? 'passed' : 'failed',
    output: plainLines(check.passed === false ? failureLines(check, row, scheme) : [check.message]),
    ...AS_TEXT,
  }));
  const build = {
    name: 'It builds',
    score: 0,
    max_score: mark.maxScore,
    status: 'failed',
    output: plainLines([row.message]),
    ...AS_TEXT,
  };
  return {
    score: mark.score ?? 0,
    output: plainLines([headline, ...(waits ? [NO_MARK] : []), ...rest]),
    ...AS_TEXT,
    test_output_format: 'text',
    test_name_format: 'text',
    extra_data: { verdict: row.verdict, review: mark.review ?? null },
    // A test can only pass or fail there, and neither is known of work that waits for a person.
    tests: waits ? [] : row.verdict === 'compile-error' ? [build] : tests,
  };
}
