import { expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';

const ROLLS = ['Rolled 2 + 2 = 4', 'Key: 4', 'Rolled 5 + 5 = 10', 'Rolled 3 + 4 = 7'];

test.each([
  ['an unknown label', 1, ['Dice polished: 2', 'You rolled 5', 'Next 6', 'Next 7', 'You win']],
  ['a thrown number', 4, ['Sum = 4', 'Key = 4', 'Sum = 4', 'throwing 2', 'Player lost']],
  ['a flag', 3, ['sum is 5', 'key is 5', 'firstRoll = 0', 'sum is 5', 'You lost']],
  [
    'another language',
    1,
    ['Dado 1: 2', 'Dado 2: 3', 'Suma: 5', 'Dado 1: 3', 'Dado 2: 4', 'Suma: 7', 'You win'],
  ],
])('A correct game with %s is unclear at that line, and no violation', (_, line, lines) => {
  const { verdict, message } = checkOutput(lines.join('\n'));
  expect(verdict).toBe('unreadable');
  expect(message).toContain(`Line ${line} is unclear`);
});

test('Correcting the unclear line settles the answer, either way', () => {
  const text = 'Dice polished: 2\nYou rolled 5\nNext 6\nNext 7\nYou win';
  const verdictIf = (meaning, numbers) =>
    checkOutput(text, { corrections: [{ line: 1, meaning, numbers }] }).verdict;
  expect(verdictIf('ignore', [])).toBe('consistent');
  expect(verdictIf('roll', [2])).toBe('violation');
});

test('Unknown words do not excuse a fault that is there without them', () => {
  const text = ['Dice polished: 2', ...ROLLS, 'You lose'].join('\n');
  expect(checkOutput(text)).toMatchObject({ verdict: 'violation', mistake: 'craps-rules', line: 6 });
});

test('A text that keeps a score is not failed as DrA, unless DrA is chosen', () => {
  const text = ['Turn', 'Rolled 7', 'Score 0', 'Rolled 5', 'Score 0', 'Rolled 9', 'Score 0'].join('\n');
  expect(checkOutput(text).message).toContain('not clear which game');
  expect(checkOutput(text, { game: 'dra' }).verdict).toBe('violation');
});

test.each([
  ['3 7 2', 1],
  ['0', 1],
  ['4\n2\n7', 3],
  ["Round 2:\nPlayer One's Turn:\nDie 1 Value: 7\nDie 2 Value: 1\nRound Score: 0", 3],
])('The bad face in Chicago’s %j is not put down to a misreading', (text, line) => {
  expect(checkOutput(text, { game: 'chicago' })).toMatchObject({ mistake: 'face-out-of-range', line });
});
