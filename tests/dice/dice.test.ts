import { expect, it } from 'vitest';
import { Dice, Die, GOOD_DIE } from '../../src/lib/dice/dice.ts';
import { LogicError, OutOfRange, StdException } from '../../src/lib/dice/exceptions.ts';
import { RNG_IDS } from '../../src/lib/dice/platforms.ts';
import { diceSource, OutOfDice, type DiceSource } from '../../src/lib/dice/source.ts';
import vectors from '../fixtures/rand-known-answers.json';

const seeded = (seed: number) => diceSource('glibc', seed);

function pairOf(source: DiceSource, parts = GOOD_DIE) {
  const dice = new Dice();
  dice.addDie(new Die(source, parts));
  dice.addDie(new Die(source, parts));
  return dice;
}

const facesOf = (dice: Dice) => dice.getDice().map((die) => die.getValue());

function roll(dice: Dice) {
  dice.rollAll();
  return facesOf(dice).join('');
}

it('A die starts at 1, and building one draws nothing', () => {
  const dice = pairOf(seeded(23));
  expect(facesOf(dice)).toEqual([1, 1]);
  expect(roll(dice)).toBe('31');
});

it.each(RNG_IDS)('Two dice on %s draw once each, die 1 first, and give the known faces', (rng) => {
  const dice = pairOf(diceSource(rng, 42));
  const known = vectors.generators.find(({ id }) => id === rng)!.seeds['42'].dice;
  expect(Array.from({ length: 30 }, () => roll(dice)).join('')).toBe(known);
});

it('A bad face throws out_of_range, leaves the die as it was, and spares the next die its draw', () => {
  // For this seed, rand() % 7 + 1 begins 1 4 7 2 1.
  const dice = pairOf(seeded(4), { ...GOOD_DIE, formula: { modulus: 7, offset: 1 } });
  expect(roll(dice)).toBe('14');
  expect(() => dice.rollAll()).toThrow(new OutOfRange('no face 7'));
  expect(facesOf(dice)).toEqual([1, 4]);
  expect(roll(dice)).toBe('21');
});

it('Rolling no dice throws a logic_error that is not an out_of_range', () => {
  expect(() => new Dice().rollAll()).toThrow(expect.objectContaining({ cppType: 'std::logic_error' }));
  expect(new LogicError()).not.toBeInstanceOf(OutOfRange);
  for (const parent of [LogicError, StdException]) expect(new OutOfRange()).toBeInstanceOf(parent);
});

it('Dice that seed when they are built repeat the first roll', () => {
  const source = seeded(23);
  const rolls = [1, 2, 3].map(() => roll(pairOf(source, { ...GOOD_DIE, reseedsWhenBuilt: true })));
  expect(rolls).toEqual(['31', '31', '31']);
});

it('Typed faces are used in order, and running out is not a C++ exception', () => {
  const dice = pairOf(diceSource('glibc', 1, [6, 5, 1, 2]));
  expect([roll(dice), roll(dice)]).toEqual(['65', '12']);
  expect(() => dice.rollAll()).toThrow(OutOfDice);
  expect(new OutOfDice()).not.toBeInstanceOf(StdException);
});
