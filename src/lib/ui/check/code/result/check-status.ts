import type { Check, ExamVerdict } from '$lib/code-check/report.ts';
import type { Look } from '../../verdict-styles.ts';

export const LOOKS: Readonly<Record<ExamVerdict, Look>> = {
  pass: { tone: 'good', sign: '✓', headline: 'Passes' },
  fail: { tone: 'bad', sign: '✗', headline: 'Something to fix' },
  'compile-error': { tone: 'bad', sign: '✗', headline: 'Does not build yet' },
  inconclusive: { tone: 'unsure', sign: '?', headline: 'Cannot tell' },
};

export type Status = 'passed' | 'failed' | 'untested';

export const SIGNS: Readonly<Record<Status, string>> = { passed: '✓', failed: '✗', untested: '?' };

export function statusOf({ passed }: Check): Status {
  return passed === null ? 'untested' : passed ? 'passed' : 'failed';
}

/** One failure outweighs any number of passes. */
export function edgeStatus(edge: string, checks: readonly Check[]): Status {
  const statuses = checks.filter(({ edges }) => edges?.includes(edge)).map(statusOf);
  return statuses.includes('failed') ? 'failed' : statuses.includes('passed') ? 'passed' : 'untested';
}
