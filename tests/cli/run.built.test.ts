import { expect, it } from 'vitest';
import { loadGame } from '../../src/lib/catalogue.ts';
import { summarise } from '../../src/lib/engine/play.ts';
import vectors from '../fixtures/rand-known-answers.json';
import { dicestep } from '../support/cli.ts';

function json(args: string) {
  const { status, stdout, stderr } = dicestep('run', ...args.split(' '), '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

it('run prints the output of the setup that its flags describe, and nothing else', async () => {
  const setup = { seed: 4294967295, rng: 'msvc', games: 30, ties: 'draw' } as const;
  const { stdout } = summarise(await loadGame('chicago'), setup);
  expect(stdout).toContain('Tie game!');
  const args = 'run chicago --seed -1 --rng msvc --games 30 --ties draw';
  expect(dicestep(...args.split(' '))).toEqual({ status: 0, stdout, stderr: '' });
});

it('--json gives the rolls, the output and the exit status', () => {
  expect(json('dra --seed 23')).toMatchObject({
    game: 'dra',
    seed: 23,
    rng: 'glibc',
    rolls: expect.arrayContaining([
      [3, 1],
      [3, 5],
    ]),
    stdout: dicestep('run', 'dra', '--seed', '23').stdout,
    exitCode: 0,
    exceptions: [],
  });
});

it("Chicago's 22 rolls are the platform's first 44 known faces", () => {
  const { dice } = vectors.generators.find(({ id }) => id === 'apple')!.seeds[108];
  expect(json('chicago --seed 108 --rng apple').rolls.flat().join('')).toBe(dice.slice(0, 44));
});

it('--json says where an exception is thrown and caught', () => {
  const line = expect.any(Number);
  expect(json('dra --seed 1 --scenario no-dice')).toMatchObject({
    exitCode: 1,
    exceptions: [
      {
        type: 'std::logic_error',
        thrownAt: { file: 'Dice.cpp', line },
        caughtAt: { file: 'Dice_game.cpp', line },
      },
    ],
  });
});

it('--json gives an uncaught exception no catch line, and the status 134', () => {
  expect(json('dra --seed 1 --scenario uncaught')).toMatchObject({
    exitCode: 134,
    exceptions: [{ caughtAt: null }],
  });
});

it('run exits with 0 when the program terminates, and tells of that on standard error', () => {
  const { status, stdout, stderr } = dicestep('run', 'dra', '--seed', '1', '--scenario', 'uncaught');
  expect(status).toBe(0);
  expect(stderr).toMatch(/terminate called[^]*exit status 134/);
  expect(stdout).not.toContain('terminate');
});

it('Without a seed, run tells on standard error the one that repeats the run', () => {
  const { stdout, stderr } = dicestep('run', 'chicago');
  const [, seed] = /--seed (\d+)/.exec(stderr)!;
  expect(dicestep('run', 'chicago', '--seed', seed).stdout).toBe(stdout);
});

it('A championship of 1,000 games comes whole through a pipe', () => {
  const { stdout } = dicestep('run', 'chicago', '--seed', '1', '--games', '1000');
  expect(stdout.match(/^Round 12:$/gm)?.length).toBe(1000);
  const [, one, two] = /Player 1 Total Wins: (\d+)\nPlayer 2 Total Wins: (\d+)\n$/.exec(stdout)!;
  expect(Number(one) + Number(two)).toBe(1000);
});

it('run pig plays --choices, and says when they end before the game does', () => {
  const { status, stdout, stderr } = dicestep(...'run pig --seed 23 --choices rhx'.split(' '));
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Die: 3\n.*Score for turn: 3\n[^]*Invalid choice. Try again.\nRoll or hold\? \(r\/h\): $/,
  );
  expect(stderr).toContain('--choices');
  expect(json('pig --seed 23 --choices rr')).toMatchObject({ rolls: [[3], [1]], inputEnded: true });
});
