import type { Check, CodeReport, CodeVerdict } from '$lib/code-check/report.ts';
import type { Combined, Verdict } from '$lib/output-check/report.ts';

export interface VerdictStyle {
  readonly tone: 'good' | 'bad' | 'unsure';
  readonly sign: string;
  readonly headline: string;
}

const OUTPUT_STYLES: Readonly<Record<Verdict, VerdictStyle>> = {
  consistent: { tone: 'good', sign: '✓', headline: 'Follows the rules' },
  violation: { tone: 'bad', sign: '✗', headline: 'Breaks a rule' },
  incomplete: { tone: 'unsure', sign: '…', headline: 'Not finished' },
  unreadable: { tone: 'unsure', sign: '?', headline: 'Cannot be checked yet' },
};

export function styleOf({ verdict, mistake, allClear, question }: Combined): VerdictStyle {
  if (question) return { ...OUTPUT_STYLES.unreadable, headline: 'A question first' };
  if (verdict !== 'consistent' || allClear) return OUTPUT_STYLES[verdict];
  return { tone: 'unsure', sign: '!', headline: mistake ? 'Something is wrong' : 'More runs are needed' };
}

const CODE_STYLES: Readonly<Record<CodeVerdict, VerdictStyle>> = {
  pass: { tone: 'good', sign: '✓', headline: 'Passes' },
  fail: { tone: 'bad', sign: '✗', headline: 'Something to fix' },
  'compile-error': { tone: 'bad', sign: '✗', headline: 'Does not build yet' },
  inconclusive: { tone: 'unsure', sign: '?', headline: 'Cannot tell' },
};

export const codeStyleOf = ({ verdict, next }: Pick<CodeReport, 'verdict' | 'next'>): VerdictStyle =>
  next ? { tone: 'good', sign: '→', headline: 'Right so far' } : CODE_STYLES[verdict];

export type Status = 'passed' | 'failed' | 'untested' | 'unwritten';

export const SIGNS: Readonly<Record<Status, string>> = {
  passed: '✓',
  failed: '✗',
  untested: '?',
  unwritten: '→',
};

export function statusOf({ passed, isUnwritten }: Check): Status {
  return isUnwritten ? 'unwritten' : passed === null ? 'untested' : passed ? 'passed' : 'failed';
}

/** One failure outweighs any number of passes. */
export function edgeStatus(edge: string, checks: readonly Check[]): Status {
  const statuses = checks.filter(({ edges }) => edges?.includes(edge)).map(statusOf);
  return statuses.includes('failed') ? 'failed' : statuses.includes('passed') ? 'passed' : 'untested';
}
