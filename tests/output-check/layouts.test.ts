import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';
import { GAME_IDS } from '../../src/lib/catalogue.ts';
import { answer, wordings } from '../support/outputs.ts';

const RUNS = { seed: 20261225, numRuns: 150 };

const layouts = fc.record({
  banner: fc.constantFrom(
    [],
    ['Dice game'],
    ['Roll 7 or 11 to win.', 'If you roll 2, 3 or 12 you lose.', 'Then a 7 wins and the key loses.'],
  ),
  roll: fc.constantFrom<(a: number, b: number, n: number) => string[]>(
    (a, b) => [`You rolled ${a} + ${b} = ${a + b}`],
    (a, b) => [`Sum: ${a + b}`],
    (a, b) => [`${a + b}`],
    (a, b) => [`The dice show ${a} and ${b}.`],
    (a, b, n) => [`Roll #${n}: [${a}] [${b}] total ${a + b}`],
    (a, b) => [`Die 1: ${a}`, `Die 2: ${b}`, `Total: ${a + b}`],
    (a, b, n) => [`Throw ${n}`, `You got ${a + b} (${a}, ${b})`],
  ),
  key: fc.constantFrom<(key: number) => string[]>(
    () => [],
    (key) => [`The key is ${key}`],
    (key) => [`Point: ${key}`, 'Roll a 7 to win!'],
    (key) => [`${key} is now your key.`],
  ),
  again: fc.constantFrom([], ['Rolling again...'], ['No winner yet.']),
  win: fc.constantFrom(
    'You win!',
    'Player wins',
    'Result: WON',
    'The house loses.',
    'Congratulations, you are a winner',
  ),
  lose: fc.constantFrom('You lose.', 'House wins', 'You did not win', 'player looses', 'Result: LOSS'),
  after: fc.constantFrom([], ['Game over!'], ['', 'Process finished with exit code 0']),
});

const face = fc.integer({ min: 1, max: 6 });
const sumOf = ([a, b]: number[]) => a + b;

/** The handout's rules, written apart from the machine. */
const games = fc.array(fc.tuple(face, face), { minLength: 12, maxLength: 12 }).map((dice) => {
  const rolls = [...dice, [3, 4]];
  const key = sumOf(rolls[0]);
  if ([7, 11, 2, 3, 12].includes(key)) return { rolls: [rolls[0]], won: key === 7 || key === 11 };
  const last = rolls.findIndex((roll, i) => i > 0 && [7, key].includes(sumOf(roll)));
  return { rolls: rolls.slice(0, last + 1), won: sumOf(rolls[last]) === 7 };
});

function print(layout, rolls: number[][], won: boolean) {
  const lines = [...layout.banner];
  const rollLines = rolls.map(([a, b], i) => {
    const printed = layout.roll(a, b, i + 1);
    const line = lines.length + 1 + printed.findIndex((text) => !text.startsWith('Throw'));
    lines.push(...printed);
    if (i < rolls.length - 1) lines.push(...(i === 0 ? layout.key(a + b) : layout.again));
    return line;
  });
  const resultLine = lines.push(won ? layout.win : layout.lose);
  return { text: [...lines, ...layout.after].join('\n'), rollLines, resultLine };
}

test('Any legal game in any layout is consistent', () => {
  fc.assert(
    fc.property(layouts, games, (layout, { rolls, won }) => {
      expect(answer(print(layout, rolls, won).text)).toMatchObject({
        game: 'dra',
        verdict: 'consistent',
        sums: rolls.map(sumOf),
      });
    }),
    RUNS,
  );
});

const small = fc.integer({ min: 1, max: 12 });
/** Statements that are no part of a game. Each prints the same words every time. */
const aside = fc.oneof(
  fc.constantFrom(
    ['*** LUCKY 7 DICE HALL ***', 'Lab 3, section 2'],
    ['Each die has 6 faces: 1, 2, 3, 4, 5 and 6.', 'If your first roll is 7 or 11, you win.'],
    ['Sum  Ways', '  2     1', '  7     6', ' 12     1'],
    ['Payouts', '4 or 10 pays 2 to 1', '6 or 8 pays 6 to 5'],
    ['1. Roll', '2. Show the rules', '3. Leave'],
    ['Shaking in 3... 2... 1...'],
  ),
  small.map((n) => ['How much will you stake?', `${n}`]),
  small.map((n) => [`Enter your bet: ${n}`]),
  small.map((n) => [`Pick a lucky number (1-12): ${n}`]),
  small.map((n) => [`You have ${n} chips left`]),
  small.map((n) => [`Games played: ${n}`, `Average rolls per game: ${n}.5`]),
  small.map((n) => [`Longest streak: ${n}`, `Win rate: ${n}%`]),
  small.map((n) => [`Table ${n}`]),
);

test('Statements that are not rolls never make a legal game a violation', () => {
  const asides = fc.array(
    fc.tuple(aside, fc.constantFrom('first', 'last', 'before each roll', 'after the first roll')),
    { minLength: 1, maxLength: 4 },
  );
  fc.assert(
    fc.property(layouts, games, asides, (layout, { rolls, won }, added) => {
      const at = (place) => added.flatMap(([printed, where]) => (where === place ? printed : []));
      const noisy = {
        ...layout,
        banner: [...at('first'), ...layout.banner],
        roll: (a, b, n) => [...at('before each roll'), ...layout.roll(a, b, n)],
        key: (key) => [...layout.key(key), ...at('after the first roll')],
        after: [...at('last'), ...layout.after],
      };
      const { text } = print(noisy, rolls, won);
      expect(checkOutput(text).verdict, text).not.toBe('violation');
    }),
    RUNS,
  );
});

/** Faint wording, such as a bare number, may get a question. Gives the number asked. */
function expectFault(text: string, fault: object) {
  const { question, verdict, line, mistake = null } = checkOutput(text);
  if (!question) expect({ verdict, line, mistake }, text).toMatchObject({ verdict: 'violation', ...fault });
  return Number(question !== undefined);
}

test('The wrong result is found at its line', () => {
  let asked = 0;
  fc.assert(
    fc.property(layouts, games, (layout, { rolls, won }) => {
      const { text, resultLine } = print(layout, rolls, !won);
      asked += expectFault(text, {
        line: resultLine,
        mistake: rolls.length > 1 ? 'craps-rules' : null,
      });
    }),
    RUNS,
  );
  expect(asked).toBeLessThan(0.05 * RUNS.numRuns);
});

test('A result too early, or a roll too many, is found at its line', () => {
  let asked = 0;
  const longGames = games.filter(({ rolls }) => rolls.length > 2);
  fc.assert(
    fc.property(layouts, longGames, (layout, { rolls, won }) => {
      const early = print(layout, rolls.slice(0, -1), won);
      asked += expectFault(early.text, { line: early.resultLine });
      const late = print(layout, [...rolls, [3, 4]], true);
      asked += expectFault(late.text, {
        mistake: 'rolls-after-end',
        line: late.rollLines.at(-1),
      });
    }),
    RUNS,
  );
  expect(asked).toBeLessThan(0.1 * 2 * RUNS.numRuns);
});

test('Any text at all gets an answer, and its marks lie inside its lines', () => {
  const realLines = [...new Set<string>(wordings.flatMap(({ text }) => text.split('\n')))];
  const shuffled = fc.array(fc.tuple(fc.constantFrom(...realLines), fc.constantFrom('\n', '\n', ' ', '')), {
    maxLength: 40,
  });
  const texts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.uint8Array(),
    shuffled.map((parts) => parts.flat().join('')),
  );
  fc.assert(
    fc.property(texts, fc.constantFrom(undefined, ...GAME_IDS), (input, game) => {
      const { message, marks, lines, verdict, line } = checkOutput(input, { game });
      expect(message).not.toMatch(/^$|undefined\b(?! ref)|NaN/);
      expect(line !== undefined).toBe(verdict === 'violation');
      expect(marks.filter((mark) => mark.start < 0 || mark.end > lines[mark.line - 1].length)).toEqual([]);
    }),
    RUNS,
  );
});

// A pattern that backtracks without bound can hang on these.
test.each(['*', '= ', '\n', ':', '1', '1 ', 'die 1 ', 'roll ', '(', '?'])(
  'A wall of %j gets an answer',
  (brick) => {
    for (const width of [50, 2000]) {
      const wall = `${brick.repeat(width / brick.length)}\n`.repeat(20_000 / width);
      for (const game of [undefined, ...GAME_IDS]) expect(checkOutput(wall, { game }).message).not.toBe('');
    }
  },
);

test('Two faces at the end of a very long line are read', () => {
  expect(answer(`${'second '.repeat(100_000)}die: 3 die: 4`, { game: 'chicago' }).verdict).toBe('consistent');
});
