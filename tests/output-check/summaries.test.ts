import { expect, test } from 'vitest';
import { checkOutput } from '../support/output-check.ts';

/** Ana hits rounds 4 and 9, and Bo round 7. `total` is what the program prints as a running total. */
function chicago(total: (sum: number, latest: number) => number = (sum) => sum, winner = 'Ana') {
  const sums = { Ana: 0, Bo: 0 };
  const turns = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].flatMap((round) => [
    `Round ${round}`,
    ...(['Ana', 'Bo'] as const).flatMap((name) => {
      const hits = (name === 'Ana' ? [4, 9] : [7]).includes(round);
      const sum = hits ? round : 2 + ((round + name.length) % 11);
      const score = hits ? round : 0;
      sums[name] += score;
      return [
        `${name} rolls ${Math.floor(sum / 2)} and ${Math.ceil(sum / 2)}`,
        `Round score: ${score}`,
        `${name}'s total: ${total(sums[name], score)}`,
      ];
    }),
  ]);
  return [...turns, `${winner} wins!`].join('\n');
}

test.each([
  [
    'Rolled 8\nKey 8\nRolled 5\nRolled 7\nYou win',
    'You rolled 8 (the key), 5, 7, and were told that you won.',
  ],
  ['Rolled 6 and 6\nHouse wins', 'You rolled 12 and were told that you lost.'],
  [
    'Rolled 7\nYou win\nRolled 4\nRolled 9',
    'In game 1 you rolled 7 and were told that you won. In game 2 you rolled 4 (the key), 9, with no result after it.',
  ],
  [
    chicago(),
    'The game has 22 turns. Ana hit 4 and 9, and is shown with 13. Bo hit 7, and is shown with 7. The winner is given as Ana.',
  ],
  [
    'TURN 1\nRoll or hold? r\nDie: 4\nRoll or hold? r\nDie: 1\nTURN 2\nRoll or hold? r\nDie: 6\nRoll or hold? h\nTotal score: 6',
    'Turn by turn, you rolled 4, 1; 6 and held. The game stops with 6 banked.',
  ],
])('A verdict shows its reading (%#)', (text, summary) => {
  expect(checkOutput(text).summary).toBe(summary);
});

test('A fault is told in the players’ own names', () => {
  expect(checkOutput(chicago(undefined, 'Bo')).message).toBe(
    'The scores are 13 and 7, so the winner is Ana, but the program announces Bo.',
  );
});

test.each([
  // Ana's total in round 5, and in round 4
  ['forgets earlier rounds', (_sum, latest) => latest, 'score-not-accumulated', 3 * 7 + 4],
  ['counts each hit twice', (sum) => 2 * sum, undefined, 2 * 7 + 4],
])('A running total that %s is reported where it first shows', (_, total, mistake, line) => {
  const report = checkOutput(chicago(total));
  expect([report.verdict, report.mistake, report.line]).toEqual(['violation', mistake, line]);
  expect(report.message).toContain('Ana');
});
