import { expect, it } from 'vitest';
import { InputError } from '../../src/lib/base/input-error.ts';
import { parseTime } from '../../src/lib/base/parse.ts';

it.each([
  '2001-09-09T01:46:40Z',
  '2001-09-08T20:46:40.5-05:00',
  '20010909T071640+0530',
  ' 2001-09-09 01:46:40z ',
])('%s is the billionth second', (text) => expect(parseTime(text)).toBe(1e9));

it('A time with no zone is local, and a date is its midnight', () => {
  expect(parseTime('2026-03-14T21:30') * 1000).toBe(Date.parse('2026-03-14T21:30'));
  expect(parseTime('2024-02-29') * 1000).toBe(Date.parse('2024-02-29T00:00'));
});

it.each([
  '',
  'yesterday',
  '3/4/2026',
  '2026-02-30',
  '2026-13-01',
  '2026-01-00',
  '2026-01-01T25:00',
  '1969-01-01',
  '1798187000',
])('"%s" is refused', (text) => expect(() => parseTime(text)).toThrow(InputError));
