// The answer that a program's checks add up to: what works, and then one thing to do.
import { listOf } from '../base/words.ts';
import type { CodeChecker } from './checker.ts';
import type { Check, CodeReport } from './report.ts';
import type { CodeNote } from './submission/submission.ts';

/** A run that goes wrong comes before any rule, a rule before the handout's other demands, and all of them before what is not written yet. */
export function mainFailure(checks: readonly Check[]): Check | undefined {
  const failed = checks.filter(({ passed }) => passed === false);
  const wrong = failed.filter(({ isUnwritten }) => !isUnwritten);
  return wrong.find(({ id, mistake }) => id === 'runs-to-end' || mistake) ?? wrong.at(0) ?? failed.at(0);
}

function progressOf({ steps }: CodeChecker, checks: readonly Check[]): { works?: string; upcoming?: string } {
  const holds = (id: string): boolean => checks.some((check) => check.id === id && check.passed);
  const first = steps.findIndex((step) => !step.checks.every(holds));
  const done = steps.slice(0, first >>> 0);
  const subject = listOf(
    done.map(({ name }) => name),
    'and',
  ).replace(/^the /, 'The ');
  const works =
    done.length > 0 ? `${subject} ${done.length > 1 || done[0].isPlural ? 'work' : 'works'}.` : undefined;
  return { works: first < 0 ? 'Every rule of the game works.' : works, upcoming: steps[first]?.name };
}

/** With `hasOneCause`, any other mistake that the rules show follows from the first. */
export function conclude(
  checker: CodeChecker,
  checks: readonly Check[],
  notes: readonly CodeNote[],
  hasOneCause: boolean,
): Pick<CodeReport, 'verdict' | 'message' | 'mistakes' | 'works' | 'next'> {
  const failure = mainFailure(checks);
  const open = checks.filter(({ passed, group }) => passed === null && group === 'rules');
  const untested = open.find(({ hint }) => hint) ?? open.find(({ id }) => id !== 'runs-to-end') ?? open.at(0);
  const { works, upcoming } = progressOf(checker, checks);
  const named = checks.filter(
    (check) => check.passed === false && (!hasOneCause || check === failure || check.group === 'handout'),
  );
  const mistakes = [...new Set(named.flatMap(({ mistake }) => mistake ?? []))];
  const isNext = failure?.isUnwritten && upcoming && !untested?.hint;
  if (isNext)
    return {
      verdict: 'fail',
      mistakes,
      works,
      next: upcoming,
      message: `${works ?? 'It builds.'} Next: ${upcoming}.`,
    };
  // Scripted dice hide what reseeding does, so nothing can be said to work.
  if (failure)
    return {
      verdict: 'fail',
      mistakes,
      works: failure.id === 'seeds-once' ? undefined : works,
      message: failure.message,
    };
  if (untested) return { verdict: 'inconclusive', mistakes, works, message: untested.message };
  const caveat = notes.some(({ stopsGcc }) => stopsGcc)
    ? ' But g++ on Linux can refuse to build these files.'
    : '';
  return {
    verdict: 'pass',
    mistakes,
    message: `All ${checks.filter(({ passed }) => passed).length} checks pass.${caveat}`,
  };
}
