import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { groupByStudent } from '../../../src/lib/code-check/class/download.ts';
import { looksLikeClass } from '../../../src/lib/code-check/class/recognise.ts';
import { gatherHandIn } from '../../../src/lib/code-check/class/student.ts';
import { feedbackPaths, undeliverable } from '../../../src/lib/code-check/marks/feedback.ts';
import { entryOfBytes } from '../../../src/lib/code-check/submission/entries.ts';
import { openZip } from '../../../src/lib/code-check/submission/zip.ts';

const classOf = (texts: Record<string, string | Uint8Array>) =>
  groupByStudent(
    'class',
    Object.entries(texts).map(([path, text]) =>
      entryOfBytes(path, typeof text === 'string' ? strToU8(text) : text),
    ),
  );

/** Each file holds its own index, which shows which copy was taken. */
async function grouped(paths: string[]) {
  const entries = paths.map((path, i) => entryOfBytes(path, strToU8(String(i))));
  const lines = (await groupByStudent('class', entries)).works.map(async ({ student, entries }) => {
    const files = await Promise.all(
      entries.map(async ({ path, read }) => `${path}=${strFromU8(await read())}`),
    );
    return `${student.name}: ${files.sort().join(' ')}`;
  });
  return Promise.all(lines);
}

it.each([
  [
    'a folder for each student',
    ['lab/s10/a.c', 'lab/s2/src/a.c', 'lab/s3/essay.pdf', 'lab/list.csv', '__MACOSX/lab/._s2'],
    ['s2: src/a.c=1', 's3: essay.pdf=2', 's10: a.c=0'],
  ],
  [
    'a zip or a file for each student',
    ['lab_5_1_s1.zip', 'lab_5_1_s2.zip', 's3.cpp', 's4.rar'],
    ['lab_5_1_s1: lab_5_1_s1.zip=0', 'lab_5_1_s2: lab_5_1_s2.zip=1', 's3: s3.cpp=2', 's4: s4.rar=3'],
  ],
  ['one student', ['s1/Die.h', 's1/main.cpp'], ['s1: Die.h=0 main.cpp=1']],
  ['folders, one of them empty', ['s1/', 's1/a.c', 's2/'], ['s1: (folder)=0 a.c=1', 's2: (folder)=2']],
  [
    "Brightspace's attempts, by the clock and not the alphabet",
    [
      '7-5 - A - B - Oct 9, 2025 1159 PM - a.c',
      '7-5 - A - B - Oct 10, 2025 1201 AM - b - c.c',
      '8-5 - C - Dec 1, 2025 100 PM/a.c',
      '8-5 - C - Dec 1, 2025 1230 PM/a.c',
      '8-5 - C - Nov 30, 2025 900 PM/a.c',
      '9-5 - D - 2 January 2026 09_15/a.c',
      '9-5 - D - 30 December 2025 22_15/a.c',
    ],
    ['A - B: b - c.c=1', 'C: a.c=2', 'D: a.c=5'],
  ],
  [
    'Canvas files, one named like Blackboard’s',
    ['s_1_5_a.c', 's_1_6_run_2025-10-10-10-22-01.txt'],
    ['s: a.c=0 run_2025-10-10-10-22-01.txt=1'],
  ],
  ['namesakes on Canvas', ['s_1_5_a.c', 's_2_6_a.c'], ['s_1: a.c=0', 's_2: a.c=1']],
  [
    "Blackboard's names",
    [
      'Lab_5_a_s_attempt_2026-03-02-10-00-00_Dice_game.cpp',
      'Lab_5_a_s_attempt_2026-03-01-23-00-00_Dice_game.cpp',
      'Lab_5_b_s_attempt_2026-03-01-09-00-00_Die.h',
    ],
    ['a_s: Dice_game.cpp=0', 'b_s: Die.h=2'],
  ],
  [
    "Moodle's folders",
    [
      'S One_11_assignsubmission_file_/Die.h',
      'S Two_12_assignsubmission_file/a/Die.h',
      'S Two_12_assignsubmission_file_a.c',
    ],
    ['S One: Die.h=0', 'S Two: a.c=2 a/Die.h=1'],
  ],
])('A class of %s is sorted by student', async (_, paths, expected) => {
  expect(await grouped(paths)).toEqual(expected);
});

it("A folder that holds only the site's zip stands for that zip, and what lies beside it is named", async () => {
  const bytes = zipSync({ 's1_1_2_a.c': strToU8('a'), 's2_3_4_a.c': strToU8('b') });
  const { works, notes } = await classOf({ 'submissions.zip': bytes, 'list.csv': '' });
  expect(works.map(({ student }) => student.name)).toEqual(['s1', 's2']);
  expect(notes).toEqual([expect.stringContaining('list.csv')]);
});

const MAIN = 'int main() { return rand(); }';

/** One Canvas student's files, in the order in which they were uploaded. */
async function onCanvas(...files: string[][]) {
  const { works } = await classOf(
    Object.fromEntries(files.map(([name, text], i) => [`s_123_${998 + i}_${name}`, text])),
  );
  const { submission } = await gatherHandIn(works[0]);
  return {
    files: Object.fromEntries(submission.files.map(({ name, text }) => [name, text])),
    notes: submission.notes.map(({ message }) => message).join(' '),
  };
}

it("Canvas's marks come off a name, and the latest copy counts, whatever its capitals", async () => {
  const { files, notes } = await onCanvas(
    ['Die.cpp', 'int roll() { return 1; }'],
    ['Main.cpp', `${MAIN} // longer, and older`],
    ['Die-1.cpp', 'int roll() { return 2; }'],
    ['Die-1-1.h', 'int roll();'],
    ['main-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.cpp', MAIN],
    ['extra-2.cpp.txt', 'int extra() {}'],
  );
  expect(files).toEqual({
    'Die.cpp': 'int roll() { return 2; }',
    'Die.h': 'int roll();',
    'main.cpp': MAIN,
    'extra.cpp': 'int extra() {}',
  });
  expect(notes).toMatch(/Left out Die.cpp: Die-1.cpp was handed in later.*Left out Main.cpp/);
});

it('A name that the code includes is the student’s own, even under a further mark', async () => {
  const { files } = await onCanvas(
    ['lab-1.h', 'old'],
    ['lab-1-1.h', 'new'],
    ['lab.cpp', `#include "lab-1.h"\n${MAIN}`],
  );
  expect(files['lab-1.h']).toBe('new');
});

it('A file that is handed in again does not lose to the old one for its name alone', async () => {
  const { files } = await onCanvas(['Dice_game.cpp', `${MAIN} // old`], ['Dice_game-1.cpp', MAIN]);
  expect(files).toEqual({ 'Dice_game.cpp': MAIN });
});

it('Numbered parts of one program are all kept', async () => {
  const { files } = await onCanvas(['part-1.cpp', 'int roll() { return 1; }'], ['part-2.cpp', MAIN]);
  expect(Object.values(files).sort()).toEqual([MAIN, 'int roll() { return 1; }']);
});

it('A file that is not source is named, inside a zip too', async () => {
  const zip = zipSync({
    'a/main.cpp': strToU8(MAIN),
    'a/report.pdf': strToU8('x'),
    'a/.old.cpp': strToU8('x'),
  });
  const { notes } = await onCanvas(['work.zip', zip], ['photo.png', 'x']);
  expect(notes).toMatch(/Left out photo.png and report.pdf.*Left out .old.cpp/);
});

it("Gradescope's names are read past Ruby's tags, and a team has them all", async () => {
  const yaml = `---
submission_1:
  :submitters:
  - :name: Zoë Roe
    :sid: '007'
    :email: z@example.org
  - :name: Bo Poe
    :sid:
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2025-10-10 10:22:01.000000000 Z
    time: *1
  :output: !binary |-
    AAAA
`;
  const files = { 'e/submission_1/a.c': '', 'e/submission_2/a.c': '' };
  const { works, notes } = await classOf({ ...files, 'e/submission_metadata.yml': yaml });
  expect([works.map(({ student }) => student.name), notes]).toEqual([
    ['submission_2', 'Zoë Roe and Bo Poe'],
    [],
  ]);
  expect(works[1].student.submitters[0].ids).toEqual(['007', 'z@example.org']);
  expect((await classOf({ ...files, 'e/submission_metadata.yml': '[' })).notes).toEqual([
    expect.stringContaining('could not be read'),
  ]);
});

async function download(name: string) {
  const bytes = readFileSync(new URL(`../../fixtures/classes/${name}.zip`, import.meta.url));
  return groupByStudent(name, await openZip(entryOfBytes(`${name}.zip`, bytes)));
}

it.each([
  ['canvas-anon', ['anon_aB3xZ_5504_feedback.txt', 'anon_Qw9Lm_5604_feedback.txt'], undefined],
  [
    'canvas-text-link',
    [
      'kimdi_1204_5800_feedback.txt',
      'leecy_1203_feedback.txt',
      'poebo_1202_feedback.txt',
      'roeann_1201_5500_feedback.txt',
    ],
    'leecy and poebo',
  ],
  [
    'moodle-default-team-flat',
    ['Default group_feedback.txt', 'Team A_5_assignsubmission_file/feedback.txt'],
    'Default group',
  ],
  ['legacy-names', ['Möller_feedback.txt', 'Müller_feedback.txt'], undefined],
])('Feedback for %s is named as the site takes it', async (name, paths, left) => {
  const students = (await download(name)).works.map(({ student }) => student);
  expect(feedbackPaths(students)).toEqual(paths);
  expect(undeliverable(students)).toEqual(left ? [expect.stringContaining(left)] : []);
});

it('No name leads out of the folder of feedback, or onto another’s file', () => {
  const students = ['../../x', 'Ann', 'ann', 'a:b?'].map((name) => ({ key: name, name, id: null }));
  expect(feedbackPaths(students)).toEqual([
    'x_feedback.txt',
    'Ann_feedback.txt',
    'ann_feedback-2.txt',
    'a_b__feedback.txt',
  ]);
});

it.each([
  [true, ['a_1_2_a.c', 'b_3_4_essay.pdf']],
  [true, ['ann/main.c', 'bo/main.c']],
  [true, ['ann.zip', 'bo.zip']],
  [true, ['ann.c', 'bo.c', 'cy.c', 'di.c']],
  [false, ['a_1_2_run.txt', 'b_3_4_run.txt']],
  [false, ['a_1_2_main.c', 'a_1_3_other.c']],
  [false, ['pig.c', 'main.c']],
  [false, ['game/main.c', 'backup/main.c']],
  [false, ['Die.h', 'main.c', 'pig.c', 'a.c', 'b.c']],
])('It is %s that %s is a class', async (isClass, paths) => {
  expect(await looksLikeClass(await classOf(Object.fromEntries(paths.map((path) => [path, MAIN]))))).toBe(
    isClass,
  );
});
