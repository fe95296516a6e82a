import { describe, expect, it } from 'vitest';
import { srand } from '../../src/lib/dice/generators.ts';
import { PLATFORMS, RNG_IDS, type RngId } from '../../src/lib/dice/platforms.ts';
import vectors from '../fixtures/rand-known-answers.json';

function outputs(rng: RngId, seed: number, count: number) {
  const rand = srand(rng, seed);
  return Array.from({ length: count }, () => rand.next());
}

/** Every field that the fixture can hold for a seed. */
function answers(rng: RngId, seed: number): Record<string, unknown> {
  const raw = outputs(rng, seed, 10_000);
  const faces = raw.map((value) => (value % 6) + 1);
  const scaled = raw.map((value) => 1 + Math.floor((6 * value) / (PLATFORMS[rng].randMax + 1)));
  return {
    raw: raw.slice(0, 8),
    dice: faces.slice(0, 60).join(''),
    die_10000: faces[9999],
    scaled: scaled.slice(0, 60).join(''),
    sum11: raw.slice(0, 20).map((value) => (value % 11) + 2),
  };
}

describe.each(RNG_IDS)('The %s generator', (rng) => {
  const known = vectors.generators.find(({ id }) => id === rng)!;

  it('has the known RAND_MAX', () => {
    expect(PLATFORMS[rng].randMax).toBe(known.rand_max);
  });

  it.each(Object.entries({ ...known.seeds, ...known.edge_seeds }))(
    'gives the known answers for seed %s',
    (seed, expected) => {
      expect(answers(rng, Number(seed))).toMatchObject(expected);
    },
  );

  it('gives for seed 1 the known answers of a program that never calls srand', () => {
    expect(answers(rng, 1)).toMatchObject({ ...known.unseeded, dice: known.unseeded.dice.join('') });
  });

  it('reduces a seed mod 2^32', () => {
    expect(outputs(rng, -1, 8)).toEqual(known.seeds['4294967295'].raw);
    expect(outputs(rng, 2 ** 32 + 42, 8)).toEqual(known.seeds['42'].raw);
  });

  it('can be cloned in mid-stream, and neither copy disturbs the other', () => {
    const original = srand(rng, 42);
    for (let i = 0; i < 3; i++) original.next();
    for (const rand of [original.clone(), original])
      expect(Array.from({ length: 5 }, () => rand.next())).toEqual(known.seeds['42'].raw.slice(3));
  });
});

it('Every C generator with known answers is offered', () => {
  expect(vectors.generators.filter((known) => 'rand_max' in known).map(({ id }) => id)).toEqual(RNG_IDS);
});
