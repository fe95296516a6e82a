import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { groupByStudent } from '../../../src/lib/code-check/submission/class-download.ts';
import { entryOfBytes } from '../../../src/lib/code-check/submission/entries.ts';

/** Each file holds its own index, which shows which copy was taken. */
async function grouped(paths: string[]) {
  const entries = paths.map((path, i) => entryOfBytes(path, strToU8(String(i))));
  const lines = (await groupByStudent('class', entries)).map(async ({ student, entries }) => {
    const files = await Promise.all(
      entries.map(async ({ path, read }) => `${path}=${strFromU8(await read())}`),
    );
    return `${student}: ${files.sort().join(' ')}`;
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
  [
    "Canvas's names",
    [
      's1_123_456_Die-10.cpp',
      's1_123_456_Die-2.cpp',
      's1_LATE_123_1000_Dice_game-2.cpp',
      's1_123_999_Dice_Game.cpp',
      's1_123_457_Die-1-1.h',
      's2_124_458_Die-1.cpp.txt',
      's2_124_459_main-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.cpp',
    ],
    ['s1: Dice_game.cpp=2 Die.cpp=0 Die.h=4', 's2: Die.cpp.txt=5 main.cpp=6'],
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

it("A folder that holds only the site's zip stands for that zip", async () => {
  const bytes = zipSync({ 's1_1_2_a.c': strToU8('a'), 's2_3_4_a.c': strToU8('b') });
  expect(
    (await groupByStudent('class', [entryOfBytes('submissions.zip', bytes)])).map(({ student }) => student),
  ).toEqual(['s1', 's2']);
});
