import { expect, test } from 'vitest';
import { loadOdds } from '../../../src/lib/catalogue.ts';
import { scenarioOf } from '../../../src/lib/engine/game.ts';
import { percent } from '../../../src/lib/teaching/odds/exact.ts';
import { chanceOfWinning } from '../../../src/lib/teaching/odds/odds.ts';
import { chicago, dra, EVERY_SCENARIO, pig, runOf, setupWith, stepsOf } from '../../support/runs.ts';

const odds = await loadOdds();
const textsOf = (game: typeof dra, changes: Parameters<typeof setupWith>[0]) => [
  ...new Set(
    stepsOf(runOf(game, changes)).map((step) =>
      chanceOfWinning(odds.get(game.id), scenarioOf(game.scenarios, setupWith(changes)), step),
    ),
  ),
];

test.each([
  [[3, 1, 3, 5, 3, 4], '2/3 (66.7%)', '100%'],
  [[4, 5, 6, 3], '3/5 (60.0%)', '0%'],
  [[3, 3, 1, 6], '6/11 (54.5%)', '100%'],
])('DrA with dice %j goes from 34/55 to %s to %s', (dice, withKey, atEnd) => {
  expect(textsOf(dra, { dice })).toEqual(
    ['34/55 (61.8%)', withKey, atEnd].map((text) => `Chance of winning: ${text}`),
  );
});

test('in Chicago, level before the last round, each needs a double six that the other misses', () => {
  const misses = Array.from({ length: 44 }, (_, die) => (die < 4 ? 6 : 1));
  const texts = textsOf(chicago, { dice: misses });
  expect(texts[0]).toBe('Chance that Player One wins outright: 42.7%. Tie: 14.5%');
  expect(texts.slice(-3)).toEqual(
    ['2.7%. Tie: 94.6%', '0%. Tie: 97.2%', '0%. Tie: 100%'].map(
      (text) => `Chance that Player One wins outright: ${text}`,
    ),
  );
});

test('Pig has no figure', () => expect(textsOf(pig, { choices: 'rh' })).toEqual([undefined]));

test.each(EVERY_SCENARIO)('$name has no figure', ({ game, scenario }) => {
  expect(textsOf(game, { scenario: scenario.id })).toEqual([undefined]);
});

test('a percentage never rounds to impossible or certain', () => {
  expect([0, 0.0001, 0.9999, 1].map((chance) => percent(chance))).toEqual([
    '0%',
    'under 0.1%',
    'over 99.9%',
    '100%',
  ]);
});
