import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { CLI } from '../../src/tasks/built.js';
import { canvasZip, fixtureFiles } from '../support/classes.ts';
import { dicestep } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';

const TWINS = join(import.meta.dirname, '../fixtures/classes/same-cpp-other-header');
const DRA_CHECKS =
  'runs-to-end fair-dice printed-rolls first-win first-lose set-key seven-wins key-loses roll-again not-pig five-files try-throw-catch one-game seeds-once';
const RUBRIC = JSON.stringify({
  version: 1,
  points: { dra: Object.fromEntries(DRA_CHECKS.split(' ').map((id) => [id, id === 'seven-wins' ? 7 : 1])) },
});
const CRAPS = fixtureFiles('submissions/dra/base', 'submissions/dra/craps-rules');

function written(folder: string, name: string, contents: string | Uint8Array) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

it("A student's result is the same alone, first or last in a class", () => {
  const folder = scratchFolder();
  for (const [name, from] of [
    ['a', 'a2-five-sides'],
    ['b', 'a1-six-sides'],
    ['c', 'a2-five-sides'],
  ])
    cpSync(join(TWINS, from), join(folder, name), { recursive: true });
  const rowsOf = (...args: string[]) =>
    JSON.parse(dicestep('test', ...args, '--json').stdout).map((row) => ({ ...row, path: '' }));
  const [alone] = rowsOf(join(TWINS, 'a2-five-sides'));
  expect(alone).toMatchObject({ verdict: 'fail', id: null, maxScore: 14 });
  expect(rowsOf(folder, '--class', '--jobs', '1')).toEqual([
    alone,
    expect.objectContaining({ verdict: 'pass', score: 14 }),
    alone,
  ]);
});

it('A class is marked by a rubric, and handed back as feedback and a gradebook', () => {
  const folder = scratchFolder();
  const zip = written(
    folder,
    'class.zip',
    canvasZip([fixtureFiles('submissions/dra/base'), CRAPS, [{ name: 'essay.pdf', text: '' }]]),
  );
  const book = 'Student,ID,Section,Lab 4 (1),Lab 5 (2)\nPoints Possible,,,5,20\nZoë,1001,A,,\nBo,1002,A,,\n';
  const flags = [
    '--rubric',
    written(folder, 'rubric.json', RUBRIC),
    '--gradebook',
    written(folder, 'book.csv', book),
    '--feedback',
    join(folder, 'out'),
  ];
  expect(dicestep('test', zip, '--class', ...flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/--column: "Lab 4 \(1\)" or "Lab 5 \(2\)"/),
  });

  const { stdout, stderr } = dicestep('test', zip, '--class', ...flags, '--column', 'lab 5', '--jobs', '2');
  expect(stdout).toBe(`\uFEFF${book.replace('1001,A,,', '1001,A,,20').replace('1002,A,,', '1002,A,,12')}`);
  expect(stderr).toContain('not found in the gradebook: s3 (1003)');
  const names = readdirSync(join(folder, 'out'));
  expect(names).toEqual([
    's1_1001_50004_feedback.txt',
    's2_1002_50014_feedback.txt',
    's3_1003_50020_feedback.txt',
  ]);
  expect(readFileSync(join(folder, 'out', names[1]), 'utf8')).toMatch(
    /Mark: 12 of 20.*What works.*A later 7 wins.*The dice: \d and \d.*Dice_game.cpp:22/s,
  );
});

it("Another game's rubric is refused before anything is tested", () => {
  const folder = scratchFolder();
  const pig = join(import.meta.dirname, '../fixtures/submissions/pig/plain-c');
  expect(dicestep('test', pig, '--rubric', written(folder, 'rubric.json', RUBRIC))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/it has points for DrA.*, and this work is Pig\. .*--game/),
  });
});

it('A class that is given without --class is pointed out', () => {
  const zip = written(scratchFolder(), 'class.zip', canvasZip([[{ name: 'main.cpp', text: '' }]], 2));
  expect(dicestep('test', zip).stderr).toContain('If it is a class, add --class.');
});

it('A CSV with accents in its names is marked as UTF-8', () => {
  const folder = scratchFolder();
  for (const name of ['Müller', 'Möller']) written(folder, `${name}/essay.pdf`, '');
  expect(dicestep('test', folder, '--class', '--csv').stdout).toMatch(
    /^\uFEFFpath,.*\r\nMöller,.*\r\nMüller,/,
  );
});

it.skipIf(process.platform === 'win32')(
  'Ctrl+C keeps the rows that are finished, as whole JSON, even if a wrapper passes it on again',
  async () => {
    const zip = written(
      scratchFolder(),
      'class.zip',
      canvasZip([fixtureFiles('submissions/pig/plain-c')], 200),
    );
    const child = spawn(process.execPath, [CLI, 'test', zip, '--class', '--json', '--jobs', '2']);
    let stdout = '';
    const interrupt = () => child.kill('SIGINT');
    child.stdout
      .on('data', (text) => (stdout += text))
      .once('data', () => (interrupt(), setTimeout(interrupt, 2)));
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    const verdicts = JSON.parse(stdout).map(({ verdict }) => verdict);
    expect([status, new Set(verdicts)]).toEqual([130, new Set(['pass'])]);
    expect(stderr.join('')).toContain(`Stopped after ${verdicts.length} of 200.`);
  },
);

it.skipIf(process.platform === 'win32')(
  "The autograder runs in a folder laid out as Gradescope's, and always leaves results",
  () => {
    const root = scratchFolder();
    const zip = join(root, 'autograder.zip');
    dicestep('autograder', 'dra', '--rubric', written(root, 'rubric.json', RUBRIC), '--out', zip);
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip))))
      written(root, `source/${name}`, bytes);
    cpSync(join(root, 'source/run_autograder'), join(root, 'run_autograder'));
    const options = { cwd: root, env: { ...process.env, AUTOGRADER_ROOT: root } };
    execFileSync('bash', ['source/setup.sh'], options);
    function results() {
      expect(spawnSync('bash', ['run_autograder'], options).status).toBe(0);
      return JSON.parse(readFileSync(join(root, 'results/results.json'), 'utf8'));
    }

    mkdirSync(join(root, 'submission'));
    expect(results()).toMatchObject({ score: 0, output: expect.stringContaining('no C or C++ source') });
    for (const { name, text } of CRAPS) written(root, `submission/${name}`, text);
    const { score, tests } = results();
    expect([
      score,
      tests.filter(({ status }) => status === 'failed').map(({ max_score }) => max_score),
    ]).toEqual([12, [7, 1]]);
    written(root, 'source/rubric.json', '');
    expect(results().output).toContain('The autograder did not finish');
  },
);
