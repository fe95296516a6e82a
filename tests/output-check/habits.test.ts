// Habits of real programs that invite a wrong reading, each in words of our own.
import { expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';
import { answer, isSettled } from '../support/outputs.ts';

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
  [
    'the last dice shown again with the result',
    ['2 and 4 is 6', '3 and 4 is 7', '3 and 4 is 7 You win'],
    [6, 7],
  ],
  [
    'a pause that offers a way out',
    ['Sum: 9', 'Press Enter to roll again, or q to close the game', 'Sum: 7', 'You win'],
    [9, 7],
  ],
  [
    'a last roll that is only in words',
    ['Sum: 8', 'Sum: 3', 'Sum: 10', 'You lose! You rolled the key!'],
    [8, 3, 10, 8],
  ],
  [
    'two words that are no table’s heading',
    ['4 2', 'Roll again', '3 and 4 is 7', 'You win', '5 6', 'You win'],
    [6, 7, 11],
  ],
  ['numbers inside names', ['die1Value:5 die2Value:2 sumValue:7', 'You win'], [7]],
  ['dice numbered in brackets', ['Toss(1) 6 + Toss(2) 6 is 12', 'You lose'], [12]],
  ['a choice from a menu', ['1) Play', '2) Leave', '1', 'Sum: 6', 'Sum: 7', 'You win'], [6, 7]],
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

test('A loop that plays on after its result is not taken for a new game, where games are asked for', () => {
  const game = ['First throw: 3 + 5 = 8', 'Then: 4 + 6 = 10', 'Then: 4 + 4 = 8', 'You lose'];
  const more = ['Then: 2 + 5 = 7', 'You win'];
  const expected = {
    game: 'dra',
    verdict: 'violation',
    mistake: 'rolls-after-end',
    line: 5,
    sums: [8, 10, 8, 7],
  };
  expect(isSettled(lines(...game, ...more, 'Play again? n'), expected, 1)).toBe(true);
  expect(answer(lines(...game, 'Play again? y', ...game, 'Play again? n')).verdict).toBe('consistent');
});

test('Rolls after a result are no new game if they name no key, as the first did', () => {
  const text = lines('Sum: 8', 'Key: 8', 'Sum: 8', 'You lose', 'Sum: 9', 'Sum: 7', 'You win');
  expect(checkOutput(text).verdict).not.toBe('consistent');
  expect(checkOutput(text.replace('Sum: 9', 'Sum: 9\nKey: 9')).verdict).toBe('consistent');
});

test('Many games whose last roll is shown only as the key are consistent', () => {
  const game = (key: number, other: number, i: number) => [
    `${key}`,
    `Needed: ${key} again to lose`,
    `you threw ${other}`,
    ...(i % 3 ? ['You threw a 7', 'Game won'] : [`Back on the point ${key}`, 'Game lost']),
  ];
  const all = Array.from({ length: 300 }, (_, i) => game([4, 9, 6, 10, 5][i % 5], [3, 8, 12, 11][i % 4], i));
  expect(checkOutput(lines(...all.flat())).verdict).not.toBe('violation');
});

test('Pig in none of Pig’s usual words is not judged as DrA', () => {
  const go = (faces: number[], score: number) => [
    ...faces.flatMap((face, i) => [
      `You got a ${face}`,
      `This round: ${faces.slice(0, i + 1).reduce((a, b) => a + b)}`,
    ]),
    `Overall: ${score}`,
  ];
  const text = lines(...go([5, 6], 11), ...go([2, 2], 15), ...go([3, 4], 22), 'You win');
  expect(answer(text)).toMatchObject({ game: 'pig', verdict: 'consistent' });
});

test('The player’s number is not the turn’s', () => {
  const go = (n: number, faces: number[], score: number) => [
    `Round ${n}`,
    'Turn for player 1',
    ...turn(faces, `Score: ${score}`),
  ];
  const text = lines(...go(1, [6, 5], 11), ...go(2, [2, 3], 16), ...go(3, [4, 2], 22), 'You win');
  expect(answer(text)).toMatchObject({ game: 'pig', verdict: 'consistent' });
});

test('A typed no is a hold, and a hold that leaves no trace is no proof of a fault', () => {
  const rolls = (...shown: [face: number, score: number, reply?: string][]) =>
    shown.flatMap(([face, score, reply]) => [
      `You rolled ${face}`,
      `Score if you stop: ${score}`,
      ...(reply ? [`Roll again? ${reply}`] : []),
    ]);
  const judged = (all: string[]) => checkOutput(lines(...all, 'You win'), { game: 'pig' });
  expect(
    judged(rolls([6, 6, 'n'], [5, 11, 'y'], [1, 6], [6, 12, 'y'], [4, 16, 'y'], [5, 21, 'n'])).verdict,
  ).toBe('consistent');
  expect(judged(rolls([6, 6], [5, 11], [1, 6], [6, 12], [4, 16], [5, 21])).verdict).not.toBe('violation');
});

test('A DrA loop that never ends is not cleared as another game’s turns', () => {
  const rolls = Array.from({ length: 100 }, (_, i) => [1 + ((i * i + 2) % 6), 1 + ((i * 7 + (i >> 2)) % 6)]);
  const text = lines(...rolls.map(([a, b], i) => `Turn ${i + 1}: you rolled ${a} and ${b}, total ${a + b}`));
  expect(checkOutput(text)).toMatchObject({ game: 'dra', verdict: expect.not.stringMatching('consistent') });
});
