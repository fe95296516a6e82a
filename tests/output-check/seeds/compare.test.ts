import { expect, it } from 'vitest';
import { compareSeed } from '../../../src/lib/output-check/seeds/compare.ts';
import { facesOf, NOW, pairsOf, rollsOf, sumsOnly, swapped } from '../../support/printed-rolls.ts';

const given = { seed: 23, rng: 'glibc', around: NOW } as const;

it("A seed's own rolls match it, as faces or as sums", () => {
  const rolls = pairsOf([3, 1, 3, 5]);
  for (const printed of [rolls, sumsOnly(rolls)]) {
    const { matches, cause, rows } = compareSeed(printed, given);
    expect({ matches, cause }).toEqual({ matches: true, cause: undefined });
    expect(rows.flatMap(({ expected }) => expected)).toEqual([3, 1, 3, 5]);
  }
});

it('No rolls are no match', () => {
  expect(compareSeed([], given).matches).toBe(false);
});

it('The first difference is pointed at, and a cause that is not proved is only a possibility', () => {
  const { firstDifference, message, cause } = compareSeed(pairsOf([3, 1, 6, 6]), given);
  expect(firstDifference).toBe(1);
  expect(message).toMatch(/line 2.*3 and 5.*6 and 6/);
  expect(cause).toMatchObject({
    id: 'reseeded',
    proved: false,
    remove: 'srand(time(NULL));',
    add: 'srand(23);',
  });
});

it.each([
  ['reseeded', `seed ${NOW - 500}`, rollsOf('glibc', NOW - 500, 7)],
  ['reseeded', 'keeps repeating', pairsOf([4, 2, 4, 2, 4, 2])],
  ['other-platform', 'Windows', rollsOf('msvc', 23, 3)],
  ['other-platform', 'macOS, with each pair', swapped(rollsOf('apple', 23, 5))],
  ['swapped', 'second die first', swapped(rollsOf('glibc', 23, 2))],
  ['no-srand', 'never calls srand', rollsOf('glibc', 1, 2)],
  ['no-srand', 'Windows', rollsOf('msvc', 1, 4)],
  ['scaled', 'scaled', pairsOf(facesOf('glibc', 23, 6, true))],
  ['unprinted-draws', 'after 1 unprinted call', pairsOf(facesOf('glibc', 23, 9).slice(1))],
  [
    'unprinted-draws',
    '2 unprinted calls of rand() between',
    rollsOf('glibc', 23, 10).filter((_, i) => i % 2 === 0),
  ],
  ['other-seed', 'seed 42', rollsOf('glibc', 42, 6)],
  ['impossible-roll', 'cannot show', pairsOf([0, 3])],
])('The cause %s is proved, and its message says "%s"', (id, words, rolls) => {
  expect(compareSeed(rolls, given).cause).toMatchObject({
    id,
    proved: true,
    message: expect.stringContaining(words),
  });
});

it('One roll proves no cause, whatever it is', () => {
  for (let pair = 0; pair < 36; pair++)
    expect(compareSeed(pairsOf([1 + (pair % 6), 1 + Math.floor(pair / 6)]), given).cause?.proved).not.toBe(
      true,
    );
});

it('One repeat does not prove reseeding', () => {
  expect(compareSeed(pairsOf([4, 2, 4, 2]), given).cause?.proved).toBe(false);
});
