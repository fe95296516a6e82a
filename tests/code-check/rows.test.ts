import { expect, it } from 'vitest';
import { codeCsv, untestedRow } from '../../src/lib/code-check/rows.ts';

it('The table has a column for every check that any submission had, and names stay text', () => {
  const check = (id: string, passed: boolean | null) => ({
    id,
    passed,
    group: 'rules' as const,
    title: '',
    message: '',
  });
  const rows = [
    untestedRow('=1+1', 'Too large.'),
    {
      ...untestedRow('b', 'No.'),
      game: 'dra' as const,
      verdict: 'fail' as const,
      mistakes: ['x', 'y'],
      causes: [{ file: 'b.c', line: 4, message: 'Here.' }],
      checks: [check('one', true), check('two', false)],
    },
    {
      ...untestedRow('c', ''),
      checks: [check('three', null), check('one', false)],
      notes: [{ id: 'n', file: 'a.c', line: 2, message: 'Hm.' }],
    },
  ];
  expect(codeCsv(rows).split('\r\n')).toEqual([
    'path,game,verdict,mistakes,one,two,three,message,compiler,notes,causes',
    "'=1+1,,inconclusive,,,,,Too large.,,,",
    'b,dra,fail,x y,pass,fail,,No.,,,b.c:4: Here.',
    'c,,inconclusive,,fail,,untested,,,a.c:2: Hm.,',
    '',
  ]);
});
