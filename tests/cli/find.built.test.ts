import { expect, it } from 'vitest';
import { dicestep } from '../support/cli.ts';

it('find lists seeds that run plays as asked', () => {
  const { status, stdout } = dicestep(
    'find',
    'dra',
    '--result',
    'lose',
    '--key',
    '6',
    '--rng',
    'msvc',
    '--count',
    '2',
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toHaveLength(2);
  for (const { seed } of JSON.parse(stdout))
    expect(dicestep('run', 'dra', '--seed', String(seed), '--rng', 'msvc').stdout).toMatch(
      /Key: 6\n[^]*You lose/,
    );
});

it('find prints a seed and its preview on each line', () => {
  expect(dicestep('find', 'chicago', '--winner', 'tie').stdout).toMatch(/^(\d+\t.*a tie, (\d+) to \2\n){5}$/);
});

it('find explains an impossible story and exits 2', () => {
  expect(dicestep('find', 'dra', '--key', '11')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('11 cannot be the key'),
  });
});
