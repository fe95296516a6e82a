import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { checkCode } from '../../../src/lib/code-check/check-code.ts';
import { groupByStudent } from '../../../src/lib/code-check/class/download.ts';
import { gatherHandIn } from '../../../src/lib/code-check/class/student.ts';
import { markOf } from '../../../src/lib/code-check/marks/mark.ts';
import { equalRubric, markedGames } from '../../../src/lib/code-check/marks/scheme.ts';
import { codeRow } from '../../../src/lib/code-check/rows.ts';
import { entryOfBytes } from '../../../src/lib/code-check/submission/entries.ts';
import { openZip } from '../../../src/lib/code-check/submission/zip.ts';
import { fixtureFiles } from '../../support/classes.ts';
import { CHECKERS, sharedToolchain } from '../../support/toolchain.ts';

const games = markedGames(CHECKERS);
const resultOf = async (submission) =>
  (await checkCode(await sharedToolchain(), CHECKERS, submission)).result;
const ofFiles = (files) => resultOf({ name: 'student', files, notes: [] });

it.each([
  ['canvas-anon', ['anon_aB3xZ aB3xZ pass', 'anon_Qw9Lm Qw9Lm pass']],
  ['canvas-own-dash', ['poebo 1202 pass without hw3-2.cpp', 'roeann 1201 pass']],
  [
    'canvas-text-link',
    [
      'kimdi 1204 none without work.docx',
      'leecy 1203 none without link.html',
      'poebo 1202 none without text.html',
      'roeann 1201 pass',
    ],
  ],
  ['blackboard-two-attempts', ['aroe aroe pass without main.cpp', 'bpoe bpoe pass without work.zip']],
  ['blackboard-localised', ['aroe aroe pass']],
  ['brightspace-flat', ['Ann Roe 10001 pass', 'Bo Poe 10002 pass']],
  [
    'brightspace-folders',
    ['Ann Roe 10001 pass without Dice_game.cpp, Dice.cpp, Dice.h, Die.cpp and Die.h', 'Bo Poe 10002 pass'],
  ],
  ['moodle-default-team-flat', ['Default group null pass', 'Team A 5 pass']],
  ['gradescope', ['Ann Roe 9001 pass', 'submission_9002 9002 pass']],
  ['legacy-names', ['Möller null pass', 'Müller null pass']],
])('%s.zip gives its rows', async (name, expected) => {
  const zip = entryOfBytes(
    'class.zip',
    readFileSync(new URL(`../../fixtures/classes/${name}.zip`, import.meta.url)),
  );
  const rows = [];
  for (const work of (await groupByStudent(name, await openZip(zip))).works) {
    const { submission, notes = submission.notes } = await gatherHandIn(work);
    const left = notes
      .flatMap(({ message }) => /^Left out (.*?): /.exec(message)?.[1] ?? [])
      .map((names) => `without ${names}`);
    rows.push(
      [
        work.student.name,
        String(work.student.id),
        submission ? (await resultOf(submission)).verdict : 'none',
        ...left,
      ].join(' '),
    );
  }
  expect(rows).toEqual(expected);
});

it.each([
  ['submissions/dra/base', 14],
  ['submissions/chicago/plain-c', 18],
  ['submissions/pig/plain-c', 12],
])('A rubric lists exactly the checks that %s gets', async (folder, total) => {
  const result = await ofFiles(fixtureFiles(folder));
  const named = ({ id, title }) => ({ id, title });
  expect(games.get(result.game).checks.map(named)).toEqual(result.checks.map(named));
  expect(markOf(codeRow('', result), { games, rubric: equalRubric(games) })).toEqual({
    score: total,
    maxScore: total,
  });
});

it('A right game in words that cannot be read gets no mark, though it also breaks the handout', async () => {
  const files = fixtureFiles('submissions/dra/base', 'submissions/dra/unknown-words');
  const result = await ofFiles(
    files.map((file) => ({ ...file, name: file.name.replace('Dice_game', 'main') })),
  );
  expect(result.verdict).toBe('fail');
  expect(markOf(codeRow('', result), { games, rubric: equalRubric(games) }).score).toBeNull();
});

it('A rolled copy is known for one, so that its lesson can be offered', async () => {
  expect((await ofFiles(fixtureFiles('submissions/faults/loop-rolls-copies'))).causes[0].isAboutCopy).toBe(
    true,
  );
});

const MACROS = Array.from({ length: 12 }, (_, i) => `#define M${i + 1} ${`M${i} `.repeat(10)}`).join('\n');

it.each([
  ['macros', `#define M0 1,\n${MACROS}\nint all[] = { M12 };\nint main() {}`],
  ['an array', 'char all[] = { [500000000] = 1 };\nint main() { return all[2]; }'],
])('A build that %s would fill the memory with is stopped, and is no fault', async (_, text) => {
  expect(await ofFiles([{ name: 'main.cpp', text }])).toMatchObject({
    verdict: 'inconclusive',
    message: expect.stringContaining('more memory'),
  });
});
