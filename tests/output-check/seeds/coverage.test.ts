import { expect, it } from 'vitest';
import { GAME_IDS, loadGame } from '../../../src/lib/catalogue.ts';
import { RNG_IDS } from '../../../src/lib/dice/platforms.ts';
import { seedsCovering } from '../../../src/lib/output-check/seeds/coverage.ts';
import { DEFAULT_SETUP } from '../../../src/lib/engine/setup.ts';
import { playChapter } from '../../../src/lib/engine/play.ts';

const dra = await loadGame('dra');
const TYPED_GAMES = [
  [3, 4],
  [5, 6],
  [1, 1],
  [1, 2],
  [6, 6],
  [2, 2, 3, 4],
  [2, 2, 1, 1, 1, 1, 2, 2],
];
const edges = [...new Set(TYPED_GAMES.flatMap((dice) => playChapter(dra, { ...DEFAULT_SETUP, dice }).edges))];

it.each(RNG_IDS)("A few seeds take all of DrA's edges on %s", (rng) => {
  const cover = seedsCovering(dra, rng, edges);
  expect(cover.flatMap((each) => each.edges).sort()).toEqual([...edges].sort());
  expect(cover.length).toBeLessThanOrEqual(6);
  for (const { seed, edges } of cover)
    expect(playChapter(dra, { ...DEFAULT_SETUP, rng, seed }).edges).toEqual(
      expect.arrayContaining([...edges]),
    );
});

it('No seed is offered for no edges, or for an edge that no plain game takes', () => {
  expect(seedsCovering(dra, 'glibc', [])).toEqual([]);
  expect(seedsCovering(dra, 'glibc', ['nowhere'])).toEqual([]);
});

it.each(GAME_IDS)('Seeds are offered for %s only if it needs no choices', async (id) => {
  const game = await loadGame(id);
  const { edges, ending } = playChapter(game, DEFAULT_SETUP);
  expect(seedsCovering(game, 'glibc', edges).length).toBe(ending.kind === 'waiting' ? 0 : 1);
});
