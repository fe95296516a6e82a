import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { RNG_IDS } from '../../src/lib/dice/platforms.ts';
import { CLI } from '../../src/tasks/built.js';
import vectors from '../fixtures/rand-known-answers.json';
import { dicestep } from '../support/cli.ts';

const known = (rng: string) => vectors.generators.find(({ id }) => id === rng)!.seeds;
const printed = (faces: string) => ({ status: 0, stdout: `${[...faces].join(' ')}\n`, stderr: '' });

it.each(RNG_IDS)('dice prints the known faces of %s, separated by spaces', (rng) => {
  expect(dicestep('dice', '--seed', '42', '--rng', rng, '--count', '60')).toEqual(
    printed(known(rng)[42].dice),
  );
});

it.each([
  ['-1', '4294967295'],
  [' 42 ', '42'],
  ['0x2A', '42'],
  ['12,345', '12345'],
] as const)('dice reads the seed %j as %s, on glibc unless told otherwise', (typed, seed) => {
  expect(dicestep('dice', '--seed', typed, '--count', '60')).toEqual(printed(known('glibc')[seed].dice));
});

it('dice prints an empty line for a count of 0', () => {
  expect(dicestep('dice', '--seed', '1', '--count', '0')).toEqual(printed(''));
});

it('A million faces all come through a pipe', () => {
  const faces = dicestep('dice', '--seed', '42', '--count', '1,000,000').stdout.trimEnd().split(' ');
  expect(faces.length).toBe(1_000_000);
  expect(new Set(faces)).toEqual(new Set('123456'));
  expect(Number(faces[9999])).toBe(known('glibc')[42].die_10000);
});

it('dice stops quietly when its reader leaves', async () => {
  const child = spawn(process.execPath, [CLI, 'dice', '--seed', '1', '--count', '1,000,000,000,000']);
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.once('data', () => child.stdout.destroy());
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
