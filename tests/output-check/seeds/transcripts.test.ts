import { expect, it } from 'vitest';
import { compareSeed } from '../../../src/lib/output-check/seeds/compare.ts';
import { searchSeeds } from '../../../src/lib/output-check/seeds/search.ts';
import expected from '../../fixtures/transcripts/expected.json';

const NOT_REPLAYABLE = ['face-out-of-range', 'reseed-every-roll'];
/** Even at one die's worth for each, enough for a clock seed. */
const PLENTY_OF_ROLLS = 12;

const runs = expected.filter(
  ({ seed, sums, mistake }) => seed && sums?.length && !NOT_REPLAYABLE.includes(mistake ?? ''),
);

it.each(runs)('The totals of $file lead to its real seed or to none', ({ game, sums, seed }) => {
  const rolls = sums!.map((sum: number) => ({ line: 1, sum, faces: game === 'pig' ? [sum] : undefined }));
  const around = seed! > 100_000 ? seed! + 40_000 : 1_800_000_000;
  expect(compareSeed(rolls, { seed: seed!, rng: 'glibc', around }).matches).toBe(true);
  const { matches } = searchSeeds(rolls, { around });
  const found = rolls.length >= PLENTY_OF_ROLLS || matches.length > 0;
  expect(matches).toMatchObject(found ? [{ rng: 'glibc', seed }] : []);
});
