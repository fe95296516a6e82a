import { describe, expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';
import { answer, transcripts } from '../support/outputs.ts';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const SAVED_AS = {
  'UTF-16 from PowerShell': (text) => utf16(`\ufeff${text}`),
  'UTF-16 with no mark': utf16,
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from(text.replaceAll("'", '\x92').replaceAll(': ', ':\xa0'), 'latin1'),
  CRLF: (text) => text.replace(/\r?\n/g, '\r\n'),
  'CR alone': (text) => text.replace(/\r?\n/g, '\r'),
  'colour codes': (text) => text.replace(/\d+/g, '\x1b[1;32m$&\x1b[0m'),
  tabs: (text) => text.replace(/(?<=:) | {2,}(?=\w\w|\d)/g, '\t'),
  'doubled spaces': (text) => text.replace(/(?<=[a-z]{2}) (?=\w)(?!\d )/gi, '  '),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'curly quotes': (text) => text.replaceAll("'", '’'),
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
};

const games = transcripts.filter(({ expected }) => expected.game !== null);

test.each(Object.entries(SAVED_AS))('Output with %s gets the clean file’s answer', (_, save) => {
  for (const { name, bytes, expected } of games) expect(answer(save(String(bytes))), name).toEqual(expected);
});

test('Blank lines move only the line number', () => {
  for (const { name, bytes, expected } of games)
    expect(answer(String(bytes).replace(/\r?\n/g, '\n\n')), name).toEqual({
      ...expected,
      line: expected.line && expected.line * 2 - 1,
    });
});

test.each([
  ['', 'empty'],
  [' \r\n', 'empty'],
  ['\x89PNG\r\n\x1a\n\0\0', 'picture'],
  ['\xff\xd8\xff\xe0 You win', 'picture'],
  ['\x7fELF\x02\x01', 'compiled program'],
  ['\x01\x02\x03\x04\x00\x00\x00\x05 rolled 7', 'binary'],
])('The file %j is unreadable: %s', (bytes, cause) => {
  expect(checkOutput(Buffer.from(bytes, 'latin1'))).toMatchObject({
    game: null,
    verdict: 'unreadable',
    message: expect.stringContaining(cause),
  });
});

describe('Very long output', () => {
  test('is never consistent, and the answer says that only its beginning was read', () => {
    const report = checkOutput(`Rolled 3 + 4 = 7\nYou win!\n${`${' '.repeat(999)}\n`.repeat(6000)}`);
    expect(report).toMatchObject({
      verdict: 'incomplete',
      truncated: true,
      message: expect.stringContaining('beginning'),
    });
  });

  test.each([
    ['Pig at the end of its input', 'TURN 1\nDie: 4\n', 'Roll or hold? (r/h): Invalid choice. Try again.\n'],
    ['a roll that never changes', '', 'You rolled 2 and 3 = 5\n'],
    ['a message with no newline', 'Rolled 5\n', 'Rolling again... '],
  ])('from %s is named as a stuck loop', (_, opening, repeated) => {
    const { verdict, message } = checkOutput(opening + repeated.repeat(3000));
    expect(verdict).not.toBe('consistent');
    expect(message).toContain('stuck in a loop');
  });
});
