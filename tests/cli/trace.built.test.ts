import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dicestep } from '../support/cli.ts';
import { scratchFolder } from '../support/folders.ts';

const SOURCE = `#include <stdio.h>
#include <stdlib.h>
struct Pair { int left, right; };
int main(void)
{
    struct Pair pair;
    srand(1);
    scanf("%d", &pair.left);
    if (pair.left > 2)
        pair.right = rand() % 6 + 1;
    printf("\\033[1m%d\\n", pair.right);
    return 3;
}
`;

function traced(text: string, ...flags: string[]) {
  const path = join(scratchFolder(), 'main.c');
  writeFileSync(path, text);
  return dicestep('trace', path, ...flags);
}

it('trace --json gives each line as it is reached, and the program’s own seed stands', () => {
  const { status, stdout } = traced(SOURCE, '--input', '5', '--json');
  const step = (line: number, left: number | null, right: number | null) => ({
    file: 'main.c',
    line,
    function: 'main',
    variables: { pair: { left, right } },
  });
  // glibc's first value for seed 1 is 1804289383.
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    {
      stdout: '\u001b[1m2\n',
      stderr: '',
      ending: 'exited',
      exitCode: 3,
      message: 'Your program has ended.',
      linesLeftOut: 0,
      steps: [
        step(7, null, null),
        step(8, null, null),
        step(9, 5, null),
        step(10, 5, null),
        step(11, 5, 2),
        step(12, 5, 2),
      ],
    },
  ]);
});

it('trace prints what each line did, and nothing that a terminal would obey', () => {
  const { stdout } = traced(SOURCE, '--input', '5', '--seed', '23');
  expect(stdout.split('\n').filter((line) => line.startsWith(' '))).toEqual([
    '    reads "5\\n"',
    '    pair.left = 5',
    '    pair.left > 2 is true.',
    '    pair.right = 3',
    '    prints "\\u001b[1m3\\n"',
  ]);
  expect(stdout).toContain('main.c:10  main  pair.right = rand() % 6 + 1;\n');
});

it('trace names the line of a program that does not build, and refuses a bad seed or path', () => {
  expect(traced('int main() { return 0 }')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('main.c:1'),
  });
  expect(traced(SOURCE, '--seed', 'x')).toMatchObject({ status: 2, stdout: '' });
  expect(dicestep('trace', 'no-such-folder')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no-such-folder'),
  });
});
