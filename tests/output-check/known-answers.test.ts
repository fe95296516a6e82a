import { expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../../src/lib/catalogue.ts';
import { summarise } from '../../src/lib/engine/play.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { checkOutput } from '../support/output-check.ts';
import { answer, transcripts, wordings } from '../support/outputs.ts';

test.each(transcripts)('$name gets its known answer', ({ bytes, expected }) => {
  expect(answer(bytes)).toEqual(expected);
});

test.each(wordings)('$name gets its known answer', ({ text, expected }) => {
  expect(answer(text)).toEqual(expected);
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
