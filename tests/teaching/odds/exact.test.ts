import { expect, test } from 'vitest';
import {
  championChances,
  gameChances,
  meanScore,
  scoreChances,
} from '../../../src/lib/games/chicago/odds/exact.ts';
import {
  chanceOfOutlasting,
  CRAPS,
  DRA,
  endingOn,
  meanRolls,
  winChance,
} from '../../../src/lib/games/dra/odds/exact.ts';
import { percent, total } from '../../../src/lib/teaching/odds/exact.ts';

test('DrA is won 34 times in 55, craps 244 in 495, and both last 557/165 rolls', () => {
  const figures = [winChance(DRA), winChance(CRAPS), meanRolls(DRA), meanRolls(CRAPS)];
  expect(figures.map((figure) => figure.toFraction())).toEqual(['34/55', '244/495', '557/165', '557/165']);
});

test('the lengths of a DrA game account for every game', () => {
  expect(endingOn(DRA, 1).wins.toFraction()).toBe('2/9');
  expect(endingOn(DRA, 2).wins.toFraction()).toBe('1/9');
  const ended = [1, 2, 3, 4, 5].map((roll) => endingOn(DRA, roll).ends);
  expect(total([...ended, chanceOfOutlasting(DRA, 5)]).toFraction()).toBe('1');
});

test('Chicago has its known mean, chance of no score, and chance of a tie', () => {
  expect(meanScore().toFraction()).toBe('7');
  expect(percent(scoreChances()[0].chance.valueOf(), 3)).toBe('34.589%');
  expect(gameChances('draw').tie.toFraction()).toBe('26326839736791508851927371/181308248410966445147553792');
  expect(percent(gameChances('draw').one.valueOf(), 3)).toBe('42.740%');
  expect(percent(gameChances('two').two.valueOf(), 3)).toBe('57.260%');
});

test('a short championship follows the binomial formula', () => {
  const [win, tie] = [0.4274, 0.1452];
  expect(championChances(gameChances('two'), 3).one).toBeCloseTo(win ** 3 + 3 * win ** 2 * (1 - win), 4);
  expect(championChances(gameChances('draw'), 2).tie).toBeCloseTo(tie ** 2 + 2 * win ** 2, 4);
});
