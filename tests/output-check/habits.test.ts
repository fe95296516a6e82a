// Habits of real programs that invite a wrong reading, each in words of our own.
import { expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';
import { answer } from '../support/outputs.ts';

const lines = (...all: string[]) => all.join('\n');

const RULES = [
  'If the opening throw is 7 or 11 on the first roll, the player is paid.',
  'In all other cases play carries on until one of these:',
  '- the player rolls a 7 and wins',
  '- or they roll the key, in which case they lose',
];

test.each([
  ['a list of rules', [...RULES, 'You rolled 9', 'You rolled 7', 'You win'], [9, 7]],
  ['a roll straight after the rules', [...RULES, 'The sum of your dice is 11', 'You win'], [11]],
  ['the size of the dice', ['Each go is a throw of some 6-sided dice', 'Sum: 3', 'You lose'], [3]],
  ['the number of dice', ['The player rolls two die', 'Sum: 3', 'You lose'], [3]],
  ['a roll that is only in the reason', ['You won by throwing a 7'], [7]],
  ['a condition in the reason', ['Sum: 5', 'Sum: 5', 'You lose by failing to get clear in time'], [5, 5]],
  ['the name of the game', ['Sum: 5', 'On to part B of craps', 'Sum: 7', 'You win'], [5, 7]],
  [
    'numbered dice whose numbers happen to add up',
    ['Dice 1 shows 6 and dice 2 shows 4', 'Key: 10', 'Dice 1 shows 3 and dice 2 shows 4', 'You win'],
    [10, 7],
  ],
  [
    'a key that is never shown again',
    ['Sum: 8', 'Key: 8', 'Sum: 5', 'The key came up, so you lose'],
    [8, 5, 8],
  ],
  ['answers in brackets', ['Sum: 7', 'You win', 'Once more?: (1 = yes, 2 = no) 2'], [7]],
])('DrA with %s is consistent', (_, all, sums) => {
  expect(answer(lines(...all))).toMatchObject({ game: 'dra', verdict: 'consistent', sums });
});

test('Talk in place of the later rolls is no proof of a missing loop', () => {
  const text = lines('You rolled 9', 'Hmm.', 'This could take a while.', 'Hold tight.', 'You win');
  expect(checkOutput(text).verdict).toBe('unreadable');
});

test('A second game tells a missing loop from the first roll’s rules', () => {
  const first = ['Rolled 4 + 6 = 10', 'Rolled 1 + 2 = 3', 'You lose'];
  const second = ['Rolled 4 + 5 = 9', 'Rolled 3 + 3 = 6', 'You lose'];
  expect(answer(lines(...first))).toMatchObject({ mistake: 'first-roll-rules-in-loop', line: 3 });
  expect(answer(lines(...first, ...second))).toMatchObject({ mistake: 'no-loop', line: 3 });
});

/** One turn of Pig, with the count after each roll. */
function turn(faces: number[], ending: string) {
  let points = 0;
  return [...faces.flatMap((face) => [`You rolled ${face}`, `Turn total: ${(points += face)}`]), ending];
}
const BUST = ['You rolled 5', 'Turn total: 5', 'You rolled 1, which ends the turn'];

test.each([
  [
    'a score in its last line',
    [...BUST, ...turn([6, 6], 'Score: 12'), ...turn([5, 4], 'You win with a score of 21')],
  ],
  ['a winner’s name', [...BUST, ...turn([6, 6], 'Score: 12'), ...turn([5, 4], 'Score: 21'), 'Robin wins']],
  ['a range in its rules', ['Roll: 2 through 6 counts', ...turn([6, 6, 5, 4], 'Score: 21'), 'You win']],
])('Pig with %s is consistent', (_, all) => {
  expect(answer(lines(...all))).toMatchObject({ game: 'pig', verdict: 'consistent' });
});

test('A total that keeps wiped points is not cleared as a hold after every roll', () => {
  const rolled = (face: number, total: number) => [`You rolled ${face}`, `Total score: ${total}`];
  const one = 'You rolled 1, which ends the turn';
  const text = lines(...rolled(6, 6), ...rolled(4, 10), one, ...rolled(5, 15), ...rolled(6, 21), 'You win');
  expect(checkOutput(text).verdict).not.toBe('consistent');
});

test('Pig against the computer is neither cleared nor accused', () => {
  const round = [
    'Roll or hold? r',
    'You rolled 1',
    'Computer rolled 4',
    'Computer rolled 6',
    'Computer holds',
  ];
  expect(checkOutput(lines(...round, ...round, 'Computer wins'))).toMatchObject({
    verdict: 'unreadable',
    message: expect.stringContaining('two players'),
  });
});
