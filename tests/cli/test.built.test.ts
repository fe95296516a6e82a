import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { dicestep } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';

it("A Canvas download gets a row for each student, whatever the others' programs do", () => {
  const folder = scratchFolder();
  const listing = join(folder, 'listing');
  dicestep('source', 'dra', '--out', listing);
  const texts: Record<string, string> = {
    's1_123_400_Die.cpp': 'an earlier try',
    's2_124_500_main.c': 'int main() { for (;;); }',
    's3_125_600_main.cpp': 'x'.repeat(3_000_000),
    's4_126_700_main.cpp': `#include "${join(listing, 'Die.h')}"\nint main() {}`,
    's5_127_800_essay.pdf': '%PDF-',
  };
  for (const name of readdirSync(listing))
    texts[`s1_LATE_123_456_${name.replace('.', '-1.')}`] = readFileSync(join(listing, name), 'utf8');
  const zip = join(folder, 'submissions.zip');
  writeFileSync(
    zip,
    zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)]))),
  );

  const { status, stdout, stderr } = dicestep('test', zip, '--class', '--game', 'dra', '--json');
  expect(JSON.parse(stdout)).toMatchObject([
    { path: 's1', game: 'dra', verdict: 'pass', mistakes: [] },
    { path: 's2', verdict: 'fail' },
    { path: 's3', verdict: 'inconclusive', message: expect.stringContaining('2 MB') },
    {
      path: 's4',
      verdict: 'compile-error',
      message: expect.stringContaining('main.cpp:1: There is no file named'),
    },
    { path: 's5', verdict: 'inconclusive', message: expect.stringContaining('no C or C++ source') },
  ]);
  expect(stderr).toContain('Testing 5 of 5: s5');
  expect(status).toBe(1);
});

it('A path that cannot be opened exits 2, and the others still get their rows', () => {
  const folder = scratchFolder();
  const { status, stdout, stderr } = dicestep('test', join(folder, 'missing'), folder, '--csv');
  expect(status).toBe(2);
  expect(stderr).toMatch(/error: Cannot open ".*missing": no such file/);
  expect(stdout.trim().split('\r\n')).toEqual([
    'path,game,verdict,mistakes,message,compiler,notes,causes,id,score,maxScore,review,comment',
    expect.stringMatching(/missing,,inconclusive,.*Cannot open/),
    expect.stringMatching(/,inconclusive,.*no C or C\+\+ source/),
  ]);
});

it.skipIf(process.platform === 'win32')(
  "A student's links are not followed, and their names cannot drive the terminal",
  () => {
    const folder = scratchFolder();
    const student = join(folder, 'class', 's1\x1b[2J\x9b');
    mkdirSync(student, { recursive: true });
    mkdirSync(join(folder, 'class', 's2'));
    writeFileSync(join(folder, 'answer.cpp'), 'int main() {}');
    symlinkSync(join(folder, 'answer.cpp'), join(student, 'main.cpp'));
    symlinkSync(folder, join(student, 'up'));
    const { status, stdout, stderr } = dicestep('test', join(folder, 'class'), '--class');
    expect(status).toBe(1);
    expect(stdout).toContain('2 submissions: 2 inconclusive.');
    expect(stderr).toMatch(/main.cpp", which is a link/);
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  },
);

it.each([
  ['a --game craps', /"craps"/],
  ['a --json --csv', /cannot be used with/],
  ['a b --gradescope', /one submission/],
  ['a --gradebook b --csv', /cannot be used with/],
  ['a --column b', /needs --gradebook/],
  ['a --rubric missing.json', /Cannot open "missing.json"/],
  ['a --time-limit 0', /--time-limit/],
])('dicestep test %s is wrong usage', (args, message) => {
  expect(dicestep('test', ...args.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
