import { expect, it } from 'vitest';
import { TIE_RULES } from '../../../src/lib/engine/setup.ts';
import { END } from '../../../src/lib/engine/run.ts';
import { dieOf, range, refereeChicago } from '../../support/referee.ts';
import { chicago, runOf } from '../../support/runs.ts';

const GAMES = 20;

it.each(TIE_RULES)('With ties set to %s, each game goes on with the same rand() and is counted', (ties) => {
  const run = runOf(chicago, { seed: 23, games: GAMES, ties });
  const die = dieOf('glibc', 23);
  const games = range(1, GAMES).map(() => refereeChicago(die));
  expect(games.some(({ one, two }) => one === two)).toBe(true);
  const wins = [0, 0];
  for (const [index, { rounds, one, two }] of games.entries()) {
    if (one > two || (one === two && ties === 'one')) wins[0]++;
    if (two > one || (one === two && ties === 'two')) wins[1]++;
    const { steps, rolls } = run.chapter(index);
    expect(rolls.map(({ roll }) => roll)).toEqual(range(22 * index + 1, 22 * index + 22));
    expect(steps.at(-1)!.machine.board!.rows).toMatchObject([
      { scores: rounds.map(([score]) => score), total: one, wins: wins[0] },
      { scores: rounds.map(([, score]) => score), total: two, wins: wins[1] },
    ]);
  }
  const last = run.chapter(GAMES - 1);
  expect(last.output).toContain(`Player 1 Total Wins: ${wins[0]}\nPlayer 2 Total Wins: ${wins[1]}\n`);
  expect(last.ending).toEqual({ kind: 'exited', code: 0 });
});

it('A game is the same whether it is stepped to, jumped to or come back to', () => {
  const [stepped, jumped] = [1, 2].map(() => runOf(chicago, { seed: 7, games: GAMES }));
  const { steps } = range(0, 5).map((index) => stepped.chapter(index))[5];
  expect(jumped.locate(END).chapter).toBe(GAMES - 1);
  expect(jumped.chapter(jumped.startOf(5).chapter).steps).toEqual(steps);
  expect(jumped.outputsBefore(5)).toEqual(range(0, 4).map((index) => stepped.chapter(index).output));
  expect(jumped.step(jumped.startOf(5)).roll).toBe(5 * 22 + 1);
});

it('A championship of one game prints totals, and a plain game does not', () => {
  expect(runOf(chicago, { games: 1 }).chapter(0).output).toContain('Total Wins');
  expect(runOf(chicago, {}).chapter(0).output).not.toContain('Total Wins');
});

it('An exception ends the whole championship', () => {
  const run = runOf(chicago, { seed: 4, games: GAMES, scenario: 'bad-face' });
  expect(run.locate(END).chapter).toBe(0);
  expect(run.startOf(9)).toEqual(run.locate(END));
  expect(run.chapter(0).ending).toEqual({ kind: 'exited', code: 1 });
});
