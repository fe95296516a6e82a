import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dicestep } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';

const FIVE_FILES = ['Dice.cpp', 'Dice.h', 'Dice_game.cpp', 'Die.cpp', 'Die.h'];

function sourceText(...args: string[]) {
  const out = scratchFolder();
  expect(dicestep('source', ...args, '--out', out).status).toBe(0);
  return readdirSync(out)
    .map((name) => readFileSync(join(out, name), 'utf8'))
    .join('');
}

it("source makes the folder, writes DrA's five files and lists them", () => {
  const out = join(scratchFolder(), 'new', 'dra');
  const { status, stdout, stderr } = dicestep('source', 'dra', '--out', out);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(readdirSync(out).sort()).toEqual(FIVE_FILES);
  expect(stdout.trimEnd().split('\n').sort()).toEqual(FIVE_FILES.map((name) => join(out, name)));
});

it('The files hold no anchor marks', () => {
  expect(sourceText('dra', '--scenario', 'wrong-order')).not.toContain('//@');
});

it('A scenario or a tie rule changes the code', () => {
  expect(sourceText('dra')).not.toContain('rand() % 7');
  expect(sourceText('dra', '--scenario', 'bad-face')).toContain('rand() % 7');
  expect(sourceText('chicago')).not.toContain('Tie game!');
  expect(sourceText('chicago', '--ties', 'draw')).toContain('Tie game!');
});

it('source says which files it replaced, and leaves the others alone', () => {
  const out = scratchFolder();
  for (const name of ['Die.h', 'notes.txt']) writeFileSync(join(out, name), 'mine');
  expect(dicestep('source', 'dra', '--out', out).stderr).toBe(`Replaced ${join(out, 'Die.h')}\n`);
  expect(readFileSync(join(out, 'notes.txt'), 'utf8')).toBe('mine');
});

it('source refuses a file as its folder', () => {
  const out = join(scratchFolder(), 'file');
  writeFileSync(out, '');
  const { status, stderr } = dicestep('source', 'dra', '--out', out);
  expect(status).toBe(2);
  expect(stderr).toContain(`"${out}": it is a file, not a folder`);
});

it('source writes nothing when a flag is bad', () => {
  const folder = scratchFolder();
  expect(dicestep('source', 'dra', '--scenario', 'x', '--out', join(folder, 'out')).status).toBe(2);
  expect(readdirSync(folder)).toEqual([]);
});
