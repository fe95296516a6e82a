import { expect, test } from 'vitest';
import { checkOutput, combine } from '../support/output-check.ts';
import { transcripts } from '../support/outputs.ts';

const sample = (file: string) => String(transcripts.find(({ name }) => name === file).bytes);
const noteIds = (text: string) => checkOutput(text).notes.map(({ id }) => id);
const repeat = (a: number, b: number) => `Rolled ${a} + ${b}\nRolled ${a} + ${b}\nYou lose`;

test('A bare result gets the one line to add', () => {
  expect(checkOutput('You win')).toMatchObject({
    verdict: 'unreadable',
    code: expect.stringContaining('cout'),
  });
});

test('Pig handed in as DrA is still the starter program', () => {
  const report = checkOutput(sample('pig-piped.txt'), { game: 'dra' });
  expect(report).toMatchObject({
    verdict: 'unreadable',
    message: expect.stringContaining('still the starter program'),
  });
});

test.each([
  ["Dice.h:1:1: error: 'ifndef' does not name a type\n    1 | ifndef DICE_H", 'missing its #'],
  ["/usr/bin/ld: undefined reference to `Die::roll()'", 'linker'],
  [sample('none-source-code.txt'), 'source code'],
  [
    "Rolled 5\nterminate called after throwing an instance of 'std::out_of_range'\n  what():  face 7\nAborted",
    'uncaught exception of type std::out_of_range',
  ],
])('What is not a game’s output is named (%#)', (text, cause) => {
  expect(checkOutput(text)).toMatchObject({
    message: expect.stringContaining(cause),
    hint: expect.any(String),
  });
});

test('One repeated pair asks for more runs, and a second makes reseeding plain', () => {
  const [once, again, varied] = [repeat(2, 4), repeat(5, 3), 'Rolled 2 + 2\nRolled 3 + 4\nYou win'].map(
    (text) => checkOutput(text),
  );
  expect(combine([once])).toMatchObject({
    mistake: undefined,
    allClear: false,
    hint: expect.stringContaining('more runs'),
  });
  expect(combine([once, once]).mistake).toBeUndefined();
  expect(combine([once, again])).toMatchObject({ mistake: 'reseed-every-roll', allClear: false });
  expect(combine([once, varied]).allClear).toBe(true);
});

test('Coverage grows with each run', () => {
  const runs = ['Rolled 7\nYou win', 'Rolled 5\nRolled 8\nRolled 5\nYou lose'].map((text) =>
    checkOutput(text),
  );
  expect(combine(runs.slice(0, 1)).covered).toEqual(['firstWin']);
  expect(combine(runs).uncovered.sort()).toEqual(['firstLose', 'sevenWins']);
});

test('Wagers, input and several games are notes, and a closing pause is not', () => {
  expect(noteIds(sample('dra-wagers-play-again.txt'))).toEqual(['wager', 'input', 'several-games']);
  expect(noteIds(sample('dra-roll-counter-codeblocks.txt'))).toEqual([]);
});

test('A Chicago line that differs from the sample is shown beside it', () => {
  const { verdict, notes } = checkOutput(
    sample('chicago-whole-game.txt').replaceAll('Round Score: ', 'Round score:'),
  );
  expect(verdict).toBe('consistent');
  expect(notes[0]).toMatchObject({
    line: 6,
    difference: { expected: 'Round Score: 0', actual: 'Round score:0' },
  });
});

test('A correction settles an unclear line either way', () => {
  const text = 'First roll: 6\nYou rolled 6. You lose.';
  const verdictIf = (numbers: number[]) =>
    checkOutput(text, { corrections: [{ line: 2, meaning: 'lose', numbers }] }).verdict;
  expect(checkOutput(text)).toMatchObject({
    verdict: 'unreadable',
    question: { line: 2 },
  });
  expect(verdictIf([6])).toBe('consistent');
  expect(verdictIf([])).toBe('violation');
});

test('Each mark covers the very characters that were read', () => {
  const { marks, lines } = checkOutput(
    'Roll #1: 4 and 2 (sum 6)\nKey set to 6.\nRoll #2: 3 and 4 (sum 7)\nResult: WIN',
  );
  expect(marks.map(({ line, start, end, label }) => `${label} ${lines[line - 1].slice(start, end)}`)).toEqual(
    ['die 4', 'die 2', 'sum 6', 'key 6', 'die 3', 'die 4', 'sum 7', 'win WIN'],
  );
});
