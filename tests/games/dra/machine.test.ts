import { expect, it } from 'vitest';
import { draMachine } from '../../../src/lib/games/dra/machine.ts';
import { range, SUMS, total } from '../../support/referee.ts';

const KEYS = [4, 5, 6, 8, 9, 10];

function after(...sums: number[]) {
  const machine = draMachine.start();
  for (const sum of sums) {
    machine.send({ type: 'AGAIN' });
    machine.send({ type: 'ROLL', sum });
  }
  return machine;
}
const stateAfter = (...sums: number[]) => after(...sums).current().state;

it('A first roll of 7 or 11 wins, 2, 3 or 12 loses, and any other sum becomes the key', () => {
  const sumsLeadingTo = (state: string) => SUMS.filter((sum) => stateAfter(sum) === state);
  expect(stateAfter()).toBe('firstRoll');
  expect(sumsLeadingTo('win')).toEqual([7, 11]);
  expect(sumsLeadingTo('lose')).toEqual([2, 3, 12]);
  expect(sumsLeadingTo('keySet')).toEqual(KEYS);
});

it.each(KEYS)('With the key %i, a 7 wins, the key loses, and anything else leaves the key alone', (key) => {
  for (const sum of SUMS)
    for (const between of [[], [11, 2, key === 4 ? 5 : 4]])
      expect(after(key, ...between, sum).current()).toMatchObject({
        state: sum === 7 ? 'win' : sum === key ? 'lose' : 'rolling',
        context: { key },
      });
});

it('A finished game takes no more rolls', () => {
  expect([stateAfter(7, 2), stateAfter(2, 7)]).toEqual(['win', 'lose']);
});

it('After a caught exception the game goes on where it was, with the same key', () => {
  for (const [sums, state] of [
    [[], 'firstRoll'],
    [[6, 5], 'rolling'],
  ] as const) {
    const machine = after(...sums);
    expect(machine.send({ type: 'CATCH' }).state).toBe('caught');
    expect(machine.send({ type: 'RETRY' }).state).toBe(state);
    expect(machine.current().context.key).toBe(sums[0]);
  }
});

it('The chance to win is 34/55, where craps, with the later endings swapped, has 244/495', () => {
  const throws = range(1, 6).flatMap((first) => range(1, 6).map((second) => first + second));
  const ways = (key: number, state: string) => throws.filter((sum) => stateAfter(key, sum) === state).length;
  const chanceToWin = (laterEnding: string) => {
    const chanceAfter = (sum: number) =>
      ways(sum, KEYS.includes(sum) ? laterEnding : 'win') / (ways(sum, 'win') + ways(sum, 'lose'));
    return total(throws.map(chanceAfter)) / 36;
  };
  expect(chanceToWin('win')).toBeCloseTo(34 / 55, 12);
  expect(chanceToWin('lose')).toBeCloseTo(244 / 495, 12);
});
