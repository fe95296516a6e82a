import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../../src/lib/base/input-error.ts';
import { parseId, parseSeed, parseWholeNumber } from '../../src/lib/base/parse.ts';
import { quote } from '../../src/lib/base/words.ts';
import { parseRng } from '../../src/lib/dice/platforms.ts';
import { formatDice, parseDice } from '../../src/lib/engine/read-setup.ts';

const SEEDED = { seed: 1, numRuns: 300 };

describe('A seed', () => {
  it.each([
    ['23', 23],
    ['0', 0],
    ['-0', 0],
    [' 42 ', 42],
    ['+42', 42],
    ['042', 42],
    ['0x2A', 42],
    ['0X2a', 42],
    ['４２', 42],
    ['1,234', 1234],
    ['1 234 567', 1234567],
    ['1\u00a0234', 1234],
    ["1'234", 1234],
    ['1_234', 1234],
    ['-1', 4294967295],
    ['−1', 4294967295],
    ['-0x1', 4294967295],
    ['4294967296', 0],
    ['18446744073709551617', 1],
  ])('typed as %j is %d', (text, seed) => {
    expect(parseSeed(text)).toBe(seed);
  });

  it.each([
    'abc',
    '1.5',
    '1e3',
    '1,23',
    '12,34,567',
    '1,234 567',
    '4 2',
    '0x',
    '0b1',
    '--1',
    '-',
    '12abc',
    'NaN',
  ])('typed as %j is refused, with what was typed and what is allowed', (text) => {
    expect(() => parseSeed(text)).toThrow(`"${text}"`);
    expect(() => parseSeed(text)).toThrow('Use an integer');
  });

  it('left blank is refused as empty', () => {
    expect(() => parseSeed('  ')).toThrow('The seed is empty');
  });

  it('of any size, with or without commas, is reduced mod 2^32', () => {
    const modulus = 2n ** 32n;
    fc.assert(
      fc.property(fc.bigInt({ min: -(2n ** 80n), max: 2n ** 80n }), (seed) => {
        const expected = Number(((seed % modulus) + modulus) % modulus);
        expect(parseSeed(String(seed))).toBe(expected);
        expect(parseSeed(seed.toLocaleString('en'))).toBe(expected);
      }),
      SEEDED,
    );
  });
});

describe('A whole number', () => {
  it('may be either end of its range', () => {
    expect(parseWholeNumber('games', '1', 1, 1000)).toBe(1);
    expect(parseWholeNumber('games', '1,000', 1, 1000)).toBe(1000);
  });

  it.each(['0', '1001', '-1', '2.5', 'ten', '', '4294967297'])(
    'typed as %j is refused with the range',
    (text) => {
      expect(() => parseWholeNumber('games', text, 1, 1000)).toThrow(
        `"${text}" is not allowed for games. Use a whole number from 1 to 1,000.`,
      );
    },
  );

  it('with no upper limit is refused with the lower one', () => {
    expect(() => parseWholeNumber('roll', '-1', 0)).toThrow('0 or more');
  });
});

describe('An id', () => {
  it('is read whatever its case and the spaces around it', () => {
    expect(parseRng(' MSVC ')).toBe('msvc');
  });

  it.each(['windows', '', 'constructor', '__proto__'])('typed as %j is refused with every choice', (text) => {
    expect(() => parseRng(text)).toThrow(
      `"${text}" is not a known rng. Use glibc, msvc, apple, cygwin, newlib or musl.`,
    );
  });

  it('is refused plainly when there are no choices', () => {
    expect(() => parseId('scenario', 'x', [])).toThrow('This game has none.');
  });
});

describe('Typed dice', () => {
  it.each(['31,35', '3 1, 3 5', '3+1; 3+5', '3-1,3-5', '(3 1) (3 5)', '3135', '3,1,3,5', '31\n35', '31,35,'])(
    'written as %j are 3, 1, 3, 5',
    (text) => {
      expect(parseDice(text, 2)).toEqual([3, 1, 3, 5]);
    },
  );

  it.each([
    ['31,37', 'cannot show "7"'],
    ['30', 'cannot show "0"'],
    ['3x', 'cannot show "x"'],
    ['-31', 'cannot show "-"'],
    ['31,4,56', 'The roll "4" does not have 2 dice'],
    ['3,1,4', 'is missing a die'],
  ])('written as %j are refused: %s', (text, problem) => {
    expect(() => parseDice(text, 2)).toThrow(problem);
    expect(() => parseDice(text, 2)).toThrow('from 1 to 6');
  });

  it('are written for a link with a comma between rolls', () => {
    expect(formatDice([3, 1, 3, 5], 2)).toBe('31,35');
    expect(formatDice([4, 6, 1], 1)).toBe('4,6,1');
  });

  it.each([1, 2])('read back as they were written, %d to a roll', (perRoll) => {
    const roll = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: perRoll, maxLength: perRoll });
    fc.assert(
      fc.property(fc.array(roll), (rolls) => {
        expect(parseDice(formatDice(rolls.flat(), perRoll), perRoll)).toEqual(rolls.flat());
      }),
      SEEDED,
    );
  });
});

describe('Any text at all', () => {
  const nearlyValid = fc.string({ unit: fc.constantFrom(..."0123456789abx-+,;_' .\n\u001b") });
  const text = fc.oneof(fc.string({ unit: 'binary' }), nearlyValid);

  it.each([
    ['a seed', parseSeed],
    ['an rng', parseRng],
    ['a number', (typed: string) => parseWholeNumber('games', typed, 1, 1000)],
    ['dice', (typed: string) => parseDice(typed, 2)],
  ])('is read as %s, or refused in a message without control characters', (_, read) => {
    fc.assert(
      fc.property(text, (typed) => {
        try {
          return read(typed) !== undefined;
        } catch (error) {
          return error instanceof InputError && !/\p{Cc}/u.test(error.message);
        }
      }),
      SEEDED,
    );
  });

  it('is cut short when quoted', () => {
    expect(quote('x'.repeat(5000))).toBe(`"${'x'.repeat(40)}…"`);
  });
});
