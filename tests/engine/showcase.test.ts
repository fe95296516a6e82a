import { describe, expect, it } from 'vitest';
import { RNG_IDS, type RngId } from '../../src/lib/dice/platforms.ts';
import { seedShowing } from '../../src/lib/engine/play.ts';
import { dieOf, range, refereeChicago, refereeDra } from '../support/referee.ts';
import { chicago, dra, setupWith } from '../support/runs.ts';

type Judge = (rng: RngId, seed: number) => boolean;

const inDra =
  (judge: (game: ReturnType<typeof refereeDra>) => boolean): Judge =>
  (rng, seed) =>
    judge(refereeDra(dieOf(rng, seed)));
const inChicago =
  (judge: (game: ReturnType<typeof refereeChicago>) => boolean): Judge =>
  (rng, seed) =>
    judge(refereeChicago(dieOf(rng, seed)));

/** With `rand() % 7 + 1`, a 7 comes within three rolls, before a game that can end early has ended. */
const sevenSoon =
  (canEndEarly: boolean): Judge =>
  (rng, seed) => {
    const position = range(1, 6)
      .map(dieOf(rng, seed, 7))
      .indexOf(7);
    return position >= 0 && (!canEndEarly || position < 2 * refereeDra(dieOf(rng, seed, 7)).sums.length);
  };

const JUDGES: Record<string, Judge> = {
  'dra first-win': inDra(({ sums, won }) => won && sums.length === 1),
  'dra first-lose': inDra(({ sums, won }) => !won && sums.length === 1),
  'dra seven-wins': inDra(({ sums, won }) => won && sums.length > 1),
  'dra key-loses': inDra(({ sums, won }) => !won && sums.length > 1),
  'dra late-eleven': inDra(({ sums }) => sums.slice(1).includes(11)),
  'dra late-craps': inDra(({ sums }) => sums.slice(1).some((sum) => [2, 3, 12].includes(sum))),
  'dra bad-face': sevenSoon(true),
  'dra wrong-order': sevenSoon(true),
  'dra wrong-type': sevenSoon(true),
  'dra reseed': inDra(({ sums }) => sums.length > 1),
  'dra copies': inDra(({ sums }) => sums[0] > 2),
  'chicago early-hit': inChicago(({ rounds }) => rounds[0].includes(2)),
  'chicago one-wins': inChicago(({ one, two }) => one > two),
  'chicago two-wins': inChicago(({ one, two }) => one < two),
  'chicago tie': inChicago(({ one, two }) => one === two),
  'chicago no-score': inChicago(({ one, two }) => one + two === 0),
  'chicago bad-face': sevenSoon(false),
};

/** These edits throw on the first roll, whatever the dice. */
const ANY_SEED = ['dra rethrow', 'dra no-dice', 'dra by-value', 'dra uncaught', 'chicago bad-round'];

const SHOWCASES = [dra, chicago].flatMap((game) => [
  ...game.showcases.map((showcase) => ({ game, showcase, scenario: undefined })),
  ...game.scenarios.map((showcase) => ({ game, showcase, scenario: showcase.id })),
]);

describe.each(RNG_IDS)('On %s', (rng) => {
  for (const { game, showcase, scenario } of SHOWCASES) {
    const name = `${game.id} ${showcase.id}`;

    it(`the seed found for ${name} shows it`, () => {
      for (const from of [1, 54_321, 2 ** 32 - 1]) {
        const seed = seedShowing(game, setupWith({ rng, seed: from, scenario }), showcase);
        if (ANY_SEED.includes(name)) expect(seed).toBe(from);
        else expect(JUDGES[name](rng, seed), `seed ${seed}`).toBe(true);
      }
    });
  }
});
