import { expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../../src/lib/catalogue.ts';
import { summarise } from '../../src/lib/engine/play.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { checkOutput } from '../support/output-check.ts';
import { answer, answerIn, isSettled, transcripts, wordings } from '../support/outputs.ts';

test.each(transcripts)('$name gets its known answer', ({ bytes, expected }) => {
  expect(answer(bytes)).toEqual(expected);
});

const asked = new Set();

test.each(wordings)(
  '$name gets its known answer, after three questions at most',
  ({ name, text, expected }) => {
    const report = checkOutput(text);
    if (!report.question) return expect(answerIn(report)).toEqual(expected);
    // These texts could be from a right program or a wrong one.
    if (expected.verdict === 'unreadable') return;
    asked.add(name);
    expect(isSettled(text, expected)).toBe(true);
  },
);

test('At least 95% of those need no question', () => {
  expect(asked.size).toBeLessThanOrEqual(0.05 * (wordings.length + transcripts.length));
});

test.each(GAME_IDS)('What the %s listing prints is consistent', async (id) => {
  const game = await loadGame(id);
  for (let seed = 1; seed <= 40; seed++) {
    const ties = (['two', 'one', 'draw'] as const)[seed % 3];
    const setup = {
      ...DEFAULT_SETUP,
      seed,
      ties,
      games: seed % 2 ? 3 : undefined,
      choices: 'rrxh'.repeat(40),
    };
    const { stdout, rolls } = summarise(game, setup);
    const report = checkOutput(stdout);
    expect(report, stdout).toMatchObject({ game: id, verdict: 'consistent' });
    expect(report.games.flat().map(({ faces }) => faces)).toEqual(rolls);
    expect(report.notes.filter(({ difference }) => difference)).toEqual([]);
  }
});
