import fc from 'fast-check';
import { expect, it } from 'vitest';
import { srand } from '../../../src/lib/dice/generators.ts';
import { RNG_IDS } from '../../../src/lib/dice/platforms.ts';
import { OPENING_LENGTH, openingOf } from '../../../src/lib/output-check/seeds/openings.ts';
import { searchSeeds } from '../../../src/lib/output-check/seeds/search.ts';
import { facesOf, NOW, pairsOf, rollsOf, sumsOnly, swapped } from '../../support/printed-rolls.ts';

const DISTINCT = RNG_IDS.filter((rng) => rng !== 'cygwin');
const PLAIN = { unseeded: false, swapped: false, mapping: 'modulo' };
const around = NOW;

it.each(DISTINCT)(
  "The quick openings of %s are the real generator's, across every edge of the seed's range",
  (rng) => {
    const opening = openingOf(rng);
    for (const first of [-40, -41, 2 ** 31 - 40, 2 ** 31 - 41, NOW, 123459850])
      for (let i = 0; i < 80; i++) {
        const seed = (first + i) >>> 0;
        const rand = srand(rng, seed);
        opening.start(seed);
        const outputs = (from: { next(): number }) =>
          Array.from({ length: OPENING_LENGTH }, () => from.next());
        expect(outputs(opening), `seed ${seed}`).toEqual(outputs(rand));
      }
  },
);

it.each(DISTINCT)('Seeds at the ends of each range are found on %s, with no twin', (rng) => {
  for (const seed of [2, 1000, 1001, 100_000, NOW - 86_400, NOW + 86_400]) {
    const { matches, message } = searchSeeds(rollsOf(rng, seed, 8), { around });
    expect(matches).toEqual([{ rng, seed, ...PLAIN }]);
    expect(message).toContain(`srand(${seed});`);
  }
});

it("Linux's well-known first dice are recognised as unseeded", () => {
  const { matches } = searchSeeds(pairsOf([2, 5, 4, 2, 6, 2]), { around });
  expect(matches).toEqual([{ ...PLAIN, rng: 'glibc', seed: 1, unseeded: true }]);
});

it("Cygwin is named only when asked for, or where its dice are not glibc's", () => {
  expect(searchSeeds(rollsOf('cygwin', 0, 8), { around }).matches).toMatchObject([
    { rng: 'cygwin', seed: 0 },
  ]);
  const asked = searchSeeds(rollsOf('cygwin', 517, 8), { around, rng: 'cygwin' });
  expect(asked.matches).toMatchObject([{ rng: 'cygwin', seed: 517 }]);
});

it('Sums, single dice, swapped pairs and scaled faces all lead to the seed', () => {
  const find = (rolls: Parameters<typeof searchSeeds>[0]) => searchSeeds(rolls, { around }).matches;
  const match = { rng: 'msvc', seed: NOW, ...PLAIN };
  expect(find(sumsOnly(rollsOf('msvc', NOW, 22)))).toEqual([match]);
  expect(find(facesOf('msvc', NOW, 15).map((face) => ({ line: 1, faces: [face], sum: face })))).toEqual([
    match,
  ]);
  expect(find(swapped(rollsOf('msvc', NOW, 8)))).toEqual([{ ...match, swapped: true }]);
  expect(find(pairsOf(facesOf('msvc', NOW, 16, true)))).toEqual([{ ...match, mapping: 'scaled' }]);
});

it('Too few dice give no claim, and the number asked for is enough', () => {
  const few = searchSeeds(rollsOf('glibc', NOW, 4), { around });
  expect(few).toMatchObject({
    matches: [],
    enoughDice: false,
    message: expect.stringContaining('4 more dice'),
  });
  expect(searchSeeds(rollsOf('glibc', NOW, 6), { around }).matches).toMatchObject([{ seed: NOW }]);
});

it('A roll repeated by reseeding is no evidence', () => {
  const result = searchSeeds(pairsOf(Array(20).fill([3, 5]).flat()), { around });
  expect(result).toMatchObject({ matches: [], enoughDice: false });
});

it('A seed must give every roll, however late', () => {
  const rolls = [...rollsOf('glibc', 517, 40), ...rollsOf('glibc', 9, 5)];
  const result = searchSeeds(rolls, { around });
  expect(result).toMatchObject({
    matches: [],
    enoughDice: true,
    message: expect.stringContaining('not a fault'),
  });
});

it('No rolls, or impossible ones, give no match', () => {
  for (const rolls of [[], pairsOf([0, 3, 7, 1]), [{ line: 1, sum: 13 }]])
    expect(searchSeeds(rolls, { around })).toMatchObject({ matches: [], enoughDice: false });
});

it('Dice from no seed at all are not given one', () => {
  const faces = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 2, maxLength: 16, size: 'max' });
  fc.assert(
    fc.property(fc.noBias(faces), (dice) => searchSeeds(pairsOf(dice), { around }).matches.length === 0),
    { seed: 1, numRuns: 40 },
  );
});

it('Progress rises to 1', () => {
  const seen: number[] = [];
  searchSeeds(rollsOf('musl', NOW, 8), { around }, (fraction) => seen.push(fraction));
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
  expect([seen[0], seen.at(-1)]).toEqual([0, 1]);
});
