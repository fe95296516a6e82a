import type { Check } from '$lib/code-check/report.ts';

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
