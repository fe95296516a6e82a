import { expect, it } from 'vitest';
import { toCsv } from '../../src/lib/base/csv.ts';

it('Commas and quotes are quoted, and each row is one line ending in CRLF', () => {
  const rows = [
    ['x,y', 'say "hi"'],
    [null, -3],
    ['two\nlines', '\u001b[2J'],
  ];
  expect(toCsv(['a', 'b'], rows)).toBe('a,b\r\n"x,y","say ""hi"""\r\n,-3\r\ntwo lines,\uFFFD[2J\r\n');
});

it.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '  =1', '＝1'])(
  'The text %j cannot act as a formula',
  (text) => {
    expect(toCsv([text], [])).toMatch(/^'/);
  },
);

it('No formula appears where a spreadsheet splits cells at semicolons', () => {
  expect(toCsv(['a;=1+1'], [])).toBe(`"a;'=1+1"\r\n`);
});
