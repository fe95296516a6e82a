import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadOdds } from '../../../src/lib/catalogue.ts';
import { roller } from '../../../src/lib/dice/bulk-rolls.ts';
import { srand } from '../../../src/lib/dice/generators.ts';
import { RNG_IDS, type RngId } from '../../../src/lib/dice/platforms.ts';
import { simulate } from '../../../src/lib/teaching/odds/odds.ts';
import { readRequest, textOfQuery } from '../../../src/lib/teaching/odds/request.ts';

const odds = await loadOdds();

function dice(rng: RngId, seed: number) {
  const rand = srand(rng, seed);
  return () => (rand.next() % 6) + (rand.next() % 6) + 2;
}

function playDra(roll: () => number) {
  const key = roll();
  if ([7, 11, 2, 3, 12].includes(key)) return { won: key === 7 || key === 11, rolls: 1 };
  for (let rolls = 2; ; rolls++) {
    const sum = roll();
    if (sum === 7 || sum === key) return { won: sum === 7, rolls, key };
  }
}

function playChicago(roll: () => number) {
  const totals = [0, 0];
  for (let goal = 2; goal <= 12; goal++)
    for (const player of [0, 1]) if (roll() === goal) totals[player] += goal;
  return totals;
}

test.each(RNG_IDS)('bulk rolls on %s are those of rand()', (rng) => {
  const sameRolls = fc.property(fc.nat(2 ** 32 - 1), (seed) => {
    const sums = new Uint8Array(500);
    roller(rng, seed)(sums);
    expect([...sums]).toEqual(Array.from(sums, dice(rng, seed)));
  });
  fc.assert(sameRolls, { seed: 1, numRuns: 30, examples: [[0], [1], [2 ** 31], [2 ** 32 - 1]] });
});

test.each(RNG_IDS)('the simulation on %s counts what a plain loop counts', (rng) => {
  const games = 3000;
  const { tallies } = [...simulate(odds, { rng, seed: 23, games })].at(-1)!;
  const [{ dra, craps, history }, chicago] = [tallies.dra, tallies.chicago];
  const [draDice, chicagoDice] = [dice(rng, 23), dice(rng, 23)];
  const played = Array.from({ length: games }, () => playDra(draDice));
  const counted = (some: typeof played) => ({
    games: some.length,
    wins: some.filter(({ won }) => won).length,
  });
  expect(dra).toMatchObject(counted(played));
  expect(dra.byKey[9]).toEqual(counted(played.filter(({ key }) => key === 9)));
  expect(dra.byLength[3]).toEqual(counted(played.filter(({ rolls }) => rolls === 3)));
  expect(dra.byLength[10]).toEqual(counted(played.filter(({ rolls }) => rolls >= 10)));
  expect(craps.wins).toBe(played.filter(({ won, rolls }) => won === (rolls === 1)).length);
  for (const at of history) expect(at.dra).toBe(counted(played.slice(0, at.games)).wins);

  const finals = Array.from({ length: games }, () => playChicago(chicagoDice));
  expect(chicago.ties).toBe(finals.filter(([one, two]) => one === two).length);
  expect(chicago.scores[7]).toBe(finals.filter(([one]) => one === 7).length);
});

test.each(['0', '10000001', '2.5', 'lots'])('a count of %s is refused by name, with the range', (games) => {
  expect(readRequest(textOfQuery(`games=${games}`)).problems).toEqual([
    {
      field: 'games',
      message: `"${games}" is not allowed for games. Use a whole number from 1 to 10,000,000.`,
    },
  ]);
});
