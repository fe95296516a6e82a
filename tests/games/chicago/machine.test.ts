import { expect, it } from 'vitest';
import type { TieRule } from '../../../src/lib/engine/setup.ts';
import { chicagoMachine, totals } from '../../../src/lib/games/chicago/machine.ts';
import { SUMS } from '../../support/referee.ts';

const start = (ties: TieRule = 'two', games?: number) => chicagoMachine.start({ ties, games, firstRound: 2 });
type Sums = (goal: number) => number;

function playGame(machine: ReturnType<typeof start>, one: Sums, two: Sums) {
  return SUMS.flatMap((goal) => [
    machine.send({ type: 'NEXT' }).state,
    machine.send({ type: 'ROLL', sum: one(goal) }).state,
    machine.send({ type: 'ROLL', sum: two(goal) }).state,
    machine.send({ type: 'NEXT' }).state,
  ]);
}

const hitting =
  (...goals: number[]): Sums =>
  (goal) =>
    goals.includes(goal) ? goal : goal === 7 ? 8 : 7;

it('A game is eleven rounds, in each of which player one and then player two roll once', () => {
  const round = ['playerOne', 'playerTwo', 'roundEnd'];
  expect(playGame(start(), hitting(), hitting())).toEqual(
    SUMS.flatMap((goal) => [...round, goal < 12 ? 'roundStart' : 'tie']),
  );
});

it.each(SUMS)('A sum of %i scores itself in that round, and nothing in any other', (sum) => {
  const machine = start();
  playGame(
    machine,
    () => sum,
    () => 14 - sum,
  );
  expect(machine.current().context.turns).toEqual(
    [sum, 14 - sum].map((rolled) => SUMS.map((goal) => (goal === rolled ? goal : 0))),
  );
});

it.each([
  { one: [12], two: [2, 3, 4], scores: [12, 9], state: 'oneWins' },
  { one: [2, 3], two: [6], scores: [5, 6], state: 'twoWins' },
  { one: [9], two: [4, 5], scores: [9, 9], state: 'tie' },
  { one: SUMS, two: [], scores: [77, 0], state: 'oneWins' },
])(
  'Totals of $scores end a plain game in $state, however many hits made them',
  ({ one, two, scores, state }) => {
    const machine = start();
    playGame(machine, hitting(...one), hitting(...two));
    expect(totals(machine.current().context)).toEqual(scores);
    expect(machine.send({ type: 'NEXT' })).toMatchObject({ state, edge: undefined });
  },
);

it.each([
  ['two', [1, 2]],
  ['one', [2, 1]],
  ['draw', [1, 1]],
] as const)('With ties set to %s, a win each and a tie make the totals %j', (ties, wins) => {
  const machine = start(ties, 3);
  const results = [
    [12, 2],
    [2, 3],
    [7, 7],
  ].map(([one, two]) => {
    const result = playGame(machine, hitting(one), hitting(two)).at(-1);
    machine.send({ type: 'NEXT' });
    return `${result}, ${machine.send({ type: 'NEXT' }).state}`;
  });
  expect(results).toEqual(['oneWins, roundStart', 'twoWins, roundStart', 'tie, totals']);
  expect(machine.current().context.wins).toEqual(wins);
});
