import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../../src/lib/catalogue.ts';
import { fileText } from '../../src/lib/cpp/listing.ts';
import { srand } from '../../src/lib/dice/generators.ts';
import { summarise } from '../../src/lib/engine/play.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { compile, execute } from '../support/native.ts';
import { sharedToolchain } from '../support/toolchain.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const variants = games.flatMap((game) =>
  [undefined, ...game.scenarios.map(({ id }) => id)].map((scenario) => ({ game, scenario })),
);

test.each(variants)(
  '$game.id with the scenario $scenario prints, throws and catches as the stepper shows',
  async ({ game, scenario }) => {
    const setup = { ...DEFAULT_SETUP, scenario, choices: 'rrh'.repeat(20) };
    const files = game.listing(setup).files.map((file) => ({ name: file.name, text: fileText(file) }));
    const { program, diagnostics } = await (await sharedToolchain()).build(files);
    expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
    for (let seed = 1; seed <= 30; seed++) {
      let rand = srand('glibc', 1);
      const typed = [setup.choices, ''];
      const run = program!.run({
        args: [String(seed)],
        srand: (given) => (rand = srand('glibc', given)),
        rand: () => rand.next(),
        input: () => typed.shift(),
      });
      const expected = summarise(game, { ...setup, seed });
      expect(run.stdout).toBe(expected.stdout);
      expect(run.ending).toMatchObject(
        expected.exitCode === 134 ? { kind: 'uncaught' } : { kind: 'exited', code: expected.exitCode },
      );
      expect(
        run.exceptions.map(({ type, message, stack, caughtAt }) => ({
          type,
          message,
          stack: stack.toReversed(),
          caughtAt: caughtAt && { file: caughtAt.file, line: caughtAt.line },
        })),
      ).toEqual(
        expected.exceptions.map(({ type, message, stack, caughtAt }) => ({ type, message, stack, caughtAt })),
      );
    }
  },
);

const programPath = (name: string) => fileURLToPath(new URL(`../fixtures/programs/${name}`, import.meta.url));
const build = async (files: Record<string, string>, options?) =>
  (await sharedToolchain()).build(
    Object.entries(files).map(([name, text]) => ({ name, text })),
    options,
  );
const buildFixture = async (name: string) =>
  (await build({ [name]: readFileSync(programPath(name), 'utf8') })).program!;

test.skipIf(reasonToSkip('compiler'))('Exceptions of every kind behave as under g++', async () => {
  const source = readFileSync(programPath('exceptions.cpp'), 'utf8');
  // From version 13, g++ traps on a missing return unless told not to.
  const version = parseInt(String(spawnSync('g++', ['-dumpversion']).stdout));
  const native = compile(
    { 'exceptions.cpp': source },
    scratchFolder(),
    version < 13 ? ['g++'] : ['g++', '-fno-unreachable-traps'],
  );
  const program = await buildFixture('exceptions.cpp');
  for (let number = 0; number <= 14; number++) {
    const { stdout, exitCode } = execute(native.program, [String(number)]);
    expect(program.run({ args: [String(number)] }), `case ${number}`).toMatchObject({
      stdout,
      ending: exitCode === 134 ? { kind: 'uncaught' } : { kind: 'exited', code: exitCode },
    });
  }
});

test('Each way of going wrong ends the run with its own name, and its folder starts empty', async () => {
  const program = await buildFixture('failing-runs.cpp');
  expect(Array.from({ length: 10 }, (_, number) => program.run({ args: [String(number)] }).ending)).toEqual([
    { kind: 'endless-loop' },
    { kind: 'endless-output' },
    { kind: 'stack-overflow' },
    { kind: 'out-of-memory' },
    { kind: 'error', error: expect.objectContaining({ kind: 'division' }) },
    { kind: 'waiting-for-input' },
    { kind: 'endless-loop' },
    { kind: 'crashed', cause: expect.stringContaining('memory') },
    { kind: 'exited', code: 0 },
    { kind: 'exited', code: 0 },
  ]);
  expect(program.run({ args: ['9'] }).ending, 'no file outlives a run').toEqual({ kind: 'exited', code: 0 });
});

describe('Building', () => {
  test.each([
    ['under a banner of stars', '//******\n#include "sides.h"\n/* main */', 'sides.h'],
    ['through a macro', '#define HEADER "sides.h"\n#include HEADER', 'sides.h'],
    ['from another folder, by an odd name', '#include "my $ides #é.h"', 'parts/my $ides #é.h'],
  ])('the same source is built again when a header that it includes %s differs', async (_, top, header) => {
    for (const sides of [6, 5, 6]) {
      const { program } = await build({
        'a.cpp': `${top}\nint main() { return SIDES; }`,
        [header]: `const int SIDES = ${sides};`,
      });
      expect(program!.run().ending).toEqual({ kind: 'exited', code: sides });
    }
  });

  test('one file’s #include does not hide another’s missing one', async () => {
    const { diagnostics } = await build({
      'a.cpp': '#include <vector>\nint main() {}',
      'src/b.cpp': '\nstd::vector<int> dice;',
    });
    expect(diagnostics[0]).toMatchObject({ severity: 'error', file: 'src/b.cpp', line: 2 });
  });

  test.each([
    [{ 'a.c': 'int main() {}', 'b.c': 'int main() {}' }, /duplicate symbol.*a\.c and b\.c/],
    [{ 'a.cpp': 'int roll(); int main() { return roll(); }' }, /undefined symbol: roll\(\)/],
    [{ 'a.c': 'int roll() { return 1; }' }, /undefined symbol: main/],
  ])('%j does not link', async (files, message) => {
    const { program, diagnostics } = await build(files);
    expect(program).toBeUndefined();
    expect(diagnostics.at(-1)?.message).toMatch(message);
  });

  test('C that leaves out its headers runs, as under gcc, and a function can be called alone', async () => {
    const { program } = await build({
      'my game é.c':
        'static int rollDie() { return rand() % 6 + 1; }\nint main() { srand(time(0)); printf("%d", rollDie()); }',
    });
    expect(program!.run({ rand: () => 9 })).toMatchObject({
      stdout: '4',
      calls: [
        { kind: 'srand' },
        { kind: 'rand', stack: [{ name: 'main' }, { name: 'rollDie', file: 'my game é.c', line: 1 }] },
      ],
    });
    expect(program!.run({ rand: () => 5, call: { name: 'rollDie', times: 2 } }).ending).toEqual({
      kind: 'returned',
      values: [6, 6],
    });
  });

  test.each([
    [
      'a dozen headers',
      [
        'iostream',
        'iomanip',
        'algorithm',
        'fstream',
        'sstream',
        'map',
        'cmath',
        'chrono',
        'thread',
        'limits',
        'numeric',
        'string',
      ],
      'std::this_thread::sleep_for(std::chrono::seconds(9)); std::cout << 7;',
    ],
    ['a chained comparison', ['cstdio'], 'int sum = 9; if (2 < sum < 5) printf("7");'],
    [
      'C++20',
      ['span', 'cstdio'],
      'int dice[] = {3, 4}; std::span view(dice); printf("%d", view[0] + view[1]);',
    ],
  ])('C++ with %s builds and runs', async (_, headers, body) => {
    const { program, diagnostics } = await build({
      'a.cpp': `${headers.map((header) => `#include <${header}>\n`).join('')}int main() { ${body} }`,
    });
    expect(program?.run().stdout, JSON.stringify(diagnostics)).toBe('7');
  });

  test('RAND_MAX is the platform’s, and an unset score is warned of', async () => {
    const text =
      '#include <stdio.h>\n#include <stdlib.h>\nint main() {\nint score;\nscore += 1;\nprintf("%d", RAND_MAX); }';
    const { program, diagnostics } = await build({ 'a.c': text }, { randMax: 32767 });
    expect(program!.run({ runsOn: true }).stdout).toBe('32767');
    expect(diagnostics).toMatchObject([{ severity: 'warning', flag: '-Wuninitialized', line: 5 }]);
  });
});

test('A run finds nothing that the last one left, whatever the size of the program', async () => {
  for (const size of [10, 1_000_000, 10]) {
    const { program } = await build({
      'a.c': `#include <stdio.h>
        #include <stdlib.h>
        int all[${size}], given = 5;
        int main() {
          int* heap = malloc(400);
          printf("%d %d %d", all[${size - 1}]++, given++, heap[50]++);
        }`,
    });
    // Memory from malloc holds the nonsense value.
    expect([1, 2].map(() => program!.run({ runsOn: true }).stdout)).toEqual(
      Array(2).fill(`0 5 ${0xf5f5f5f5 | 0}`),
    );
  }
});
