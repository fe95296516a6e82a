import { expect, test } from 'vitest';
import type { Game } from '../../src/lib/engine/game.ts';
import type { Setup } from '../../src/lib/engine/setup.ts';
import { traceTable } from '../../src/lib/teaching/trace-table.ts';
import { chicago, dra, pig, runOf, setupWith } from '../support/runs.ts';

const tableOf = (game: Game, changes: Partial<Setup>) =>
  traceTable(game, setupWith(changes), runOf(game, changes).chapter(0));
const rowsOf = (game: Game, changes: Partial<Setup>) =>
  tableOf(game, changes).rows.map((row) => row.join('|'));

test('A DrA table follows the state and the key to the result', () => {
  const dice = [3, 1, 5, 6, 3, 4];
  expect(rowsOf(dra, { dice })).toEqual([
    '1|3, 1|4|first roll|key set|4',
    '2|5, 6|11|rolling|rolling|4',
    '3|3, 4|7|rolling|win|4',
  ]);
  expect(tableOf(dra, { dice }).result).toContain('You win');
});

test('A Chicago table has the goal and both totals', () => {
  expect(rowsOf(chicago, { dice: [1, 1, 1, 2, 1, 1, 2, 1] })).toEqual([
    '1|1, 1|2|One’s turn|Two’s turn|2|2|0',
    '2|1, 2|3|Two’s turn|round end|2|2|0',
    '3|1, 1|2|One’s turn|Two’s turn|3|2|0',
    '4|2, 1|3|Two’s turn|round end|3|2|3',
  ]);
});

test('A Pig table has a row for each hold too', () => {
  expect(rowsOf(pig, { dice: [4, 1], choices: 'rxhr' })).toEqual([
    '1|4|choosing|choosing|1|4|0',
    '–|hold|choosing|held|1|0|4',
    '2|1|choosing|bust|2|0|4',
  ]);
});

test('A roll that throws names the exception in place of its sum', () => {
  expect(rowsOf(dra, { scenario: 'no-dice', seed: 1 })).toEqual([
    '1|none|logic_error|first roll|abandoned|–',
  ]);
});

test('A sheet explains each change of state between two rows', () => {
  expect(tableOf(dra, { dice: [3, 1, 3, 4] }).asides).toEqual([
    'From “key set” the game moves on to “rolling” without a roll.',
  ]);
  expect(tableOf(dra, { dice: [3, 4] }).asides).toEqual([]);
});

test.each([
  ['two', 'Player Two'],
  ['one', 'Player One'],
  ['draw', 'nobody'],
] as const)('When ties are "%s", a tie’s answer names %s', (ties, winner) => {
  const dice = Array.from({ length: 22 }, (_, roll) => (roll < 2 ? [6, 6] : [1, 1])).flat();
  expect(tableOf(chicago, { dice, ties }).result).toMatch(new RegExp(`^A tie, 0 to 0.*${winner}`));
});
