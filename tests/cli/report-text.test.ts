import { expect, it } from 'vitest';
import { codeReportText } from '../../src/cli/code-check/report-text.ts';
import { untestedRow } from '../../src/lib/code-check/rows.ts';

it('A failure is shown with its line and dice, and a reason for not testing is given once', () => {
  const check = (passed: boolean | null, message: string) => ({
    id: '',
    group: 'rules' as const,
    title: 'A later 7 wins',
    passed,
    message,
  });
  const failed = {
    ...check(false, 'It lost.'),
    place: { file: 'a.cpp', line: 9 },
    run: { script: { raw: [], faces: [0, 1, 3, 3, 4] } },
  };
  const checks = [check(true, ''), failed, check(null, 'Not tested yet.'), check(null, 'Not tested yet.')];
  expect(
    codeReportText({
      ...untestedRow('s1', 'It lost.'),
      game: 'dra',
      verdict: 'fail',
      mistakes: ['craps-rules'],
      checks,
    }).split('\n'),
  ).toEqual([
    's1: fail (dra, craps-rules)',
    '  Rules: 1 of 4 pass',
    '    Failed: A later 7 wins',
    '      a.cpp:9: It lost.',
    '      Dice supplied: 1 3 3 4',
    '    2 checks: Not tested yet.',
    '',
  ]);
});
