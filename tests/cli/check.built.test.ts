import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { CLI } from '../../src/tasks/built.js';
import expected from '../fixtures/transcripts/expected.json';
import { dicestep } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';

const sample = (name: string) => fileURLToPath(new URL(`../fixtures/transcripts/${name}`, import.meta.url));
const known = (name: string) => expected.find(({ file }) => file === name)!;
const GOOD = 'chicago-whole-game.txt';
const BAD = 'dra-craps-rules-key.txt';

function checkJson(...args: string[]) {
  const { status, stdout, stderr } = dicestep('check', ...args, '--json');
  return { status, stderr, rows: JSON.parse(stdout) };
}

it.each([
  [GOOD, 0],
  [BAD, 1],
  ['dra-reseeded.txt', 1],
  ['dra-cut-short.txt', 1],
  ['none-source-code.txt', 1],
])('%s gives its known fields, and exit status %i', (name, status) => {
  const { game, verdict, mistake, line, sums } = known(name);
  expect(checkJson(sample(name))).toMatchObject({ status, rows: [{ game, verdict, mistake, line, sums }] });
});

it('Plain output names the verdict, the line and the mistake', () => {
  const { stdout } = dicestep('check', sample(BAD));
  expect(stdout).toContain(`violation at line ${known(BAD).line} (dra, craps-rules)`);
  expect(stdout).toContain('Hint: ');
});

it('A question comes with its line, and a verdict with its reading', () => {
  const path = join(scratchFolder(), 'run.txt');
  writeFileSync(path, 'Rolled 8\nRolled 7\nZounds!\n');
  const [asked, read] = checkJson(path, sample(BAD)).rows;
  expect(asked).toMatchObject({ verdict: 'unreadable', allClear: false, reading: null });
  expect(asked.question).toEqual({ line: 3, text: 'Does this line mean that you won, or that you lost?' });
  expect(read).toMatchObject({
    question: null,
    reading: expect.stringContaining(`${known(BAD).sums[0]} (the key)`),
  });
  expect(dicestep('check', path).stdout).toMatch(/3 \| Zounds!\n.*\n {2}Question: Does this line/);
});

it('A clock seed is found from --ran-at', () => {
  const { file, seed } = known('chicago-championship.txt');
  const { rows } = checkJson(sample(file), '--ran-at', new Date((seed! + 5000) * 1000).toISOString());
  expect(rows[0].seeds).toMatchObject([{ rng: 'glibc', seed }]);
});

it('The right --seed is listed; a wrong one is explained and changes nothing else', () => {
  const { seed } = known(GOOD);
  expect(checkJson(sample(GOOD), '--seed', String(seed)).rows[0].seeds).toMatchObject([
    { rng: 'glibc', seed },
  ]);
  const { status, rows } = checkJson(sample(GOOD), '--seed', String(seed), '--rng', 'msvc');
  expect([status, rows[0].verdict]).toEqual([0, 'consistent']);
  expect(rows[0].notes).toContainEqual({
    id: 'seed-other-platform',
    message: expect.stringContaining('Linux'),
  });
});

it('A folder means its files in natural order, and one that cannot be opened does not stop the rest', () => {
  const folder = scratchFolder();
  for (const name of ['10.txt', '2.txt', '.hidden']) copyFileSync(sample(BAD), join(folder, name));
  mkdirSync(join(folder, 'empty'));
  const { status, stderr, rows } = checkJson(join(folder, 'missing'), folder, join(folder, 'empty'));
  expect(status).toBe(2);
  expect(stderr).toMatch(/missing": there is no such file[^]*has no files/);
  expect(
    rows.map((row: { file: string; verdict: string }) => `${basename(row.file)} ${row.verdict}`),
  ).toEqual(['missing unreadable', '2.txt violation', '10.txt violation', 'empty unreadable']);
});

it('Standard input is read for "-", and --csv gives a header and a row', () => {
  const input = readFileSync(sample(BAD));
  const { stdout } = spawnSync(process.execPath, [CLI, 'check', '-', '--csv'], { input, encoding: 'utf8' });
  expect(stdout).toMatch(/^file,game,verdict,mistake,line,.*\r\n'-,dra,violation,craps-rules,.*\r\n$/);
});

it('Endless input is answered without waiting for its end', async () => {
  const child = spawn(process.execPath, [CLI, 'check', '-'], { stdio: ['pipe', 'ignore', 'inherit'] });
  const endless = new Readable({ read: () => void endless.push('You rolled 2 and 3 = 5\n'.repeat(1000)) });
  endless.pipe(child.stdin).on('error', () => endless.destroy());
  expect((await once(child, 'exit'))[0]).toBe(1);
});

it.skipIf(process.platform === 'win32').each([[[]], [['--json']], [['--csv']]])(
  'Control characters in names and text do not reach the terminal with %j',
  (flags) => {
    const folder = scratchFolder();
    const text = readFileSync(sample(BAD), 'utf8').replaceAll('\n', '\u009b\u0007\n');
    writeFileSync(join(folder, '\u001b[2J\u009b.txt'), text);
    const { stdout, stderr } = dicestep('check', folder, '\u001b[2Jmissing', ...flags);
    expect(stdout).toContain('.txt');
    expect((stdout + stderr).replace(/\r?\n/g, '')).not.toMatch(/\p{Cc}/u);
  },
);

it.each([
  ['', /file/],
  ['a --json --csv', /--json.*--csv/],
  ['a --game craps', /"craps" is not a known game/],
  ['a --seed x', /seed "x"/],
  ['a --rng windows', /"windows"/],
  ['a --ran-at yesterday', /"yesterday".*ISO 8601/],
  ['- -', /only once/],
])('`dicestep check %s` exits with 2 and names the cause', (args, message) => {
  expect(dicestep('check', ...args.split(' ').filter(Boolean))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
