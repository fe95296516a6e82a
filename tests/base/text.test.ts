import { expect, test } from 'vitest';
import { readText } from '../../src/lib/base/text.ts';

const TEXTS = [
  'José\n',
  '// Zoë\nint main() { return 0; }\n',
  'Player René rolled 3 + 4 = 7\nVous avez gagné, très bien!\n'.repeat(30),
  `${'Rolled 3 + 1 = 4\n'.repeat(500)}¡Ganaste!\n`,
];

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8 with a BOM', (text) => Buffer.from(`\ufeff${text}`)],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
])('A few accents survive in %s', (_, save) => {
  for (const text of TEXTS) expect(readText(save(text))).toEqual({ text });
});

test('The quotes and dashes of Windows-1252 are not read as Latin-1', () => {
  expect(readText(Buffer.from('You\x92ve won \x96 \x805', 'latin1'))).toEqual({ text: 'You’ve won – €5' });
});

test.each(['BMW dice\nRolled 7\n', 'MZ rolled 7\n', 'PK rolled 7\n', 'ID3 rolled 7\n'])(
  'Text that begins like a binary file is still text: %j',
  (text) => {
    expect(readText(Buffer.from(text))).toEqual({ text });
  },
);
