// Everything here meets the real compiler. It is one file because warming that up takes seconds.
import { describe, expect, it } from 'vitest';
import { buildSubmission } from '../../../src/lib/code-check/check-code.ts';
import { adaptHabits } from '../../../src/lib/code-check/submission/habits.ts';
import { explain } from '../../../src/lib/code-check/submission/plain-errors.ts';
import { sharedToolchain } from '../../support/toolchain.ts';

type Tree = Record<string, string>;

async function build(tree: Tree) {
  const files = Object.entries(tree).map(([name, text]) => ({ name, text }));
  const { program, diagnostics } = await buildSubmission(await sharedToolchain(), {
    name: '',
    files,
    notes: [],
  });
  const said = explain(diagnostics, files).map(
    ({ file, line, plain, message }) => `${file}:${line}: ${plain ?? message}`,
  );
  const notes = adaptHabits(files).notes.map(({ file, line, id }) => `${file}:${line} ${id}`);
  return { program, said, notes };
}

describe('Windows habits', () => {
  it('build and run in C++, with a note on each line', async () => {
    const { program, said, notes } = await build({
      'main.cpp': String.raw`#include "stdafx.h"
        #include <Windows.h>
        #include "Parts\bad.H"
        void main() {
          SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED); Sleep(500);
          try { throw std::exception("one"); } catch (const std::exception& e) { std::cout << e.what(); }
          try { throw Bad("two"); } catch (const std::exception& e) { std::cout << e.what(); }
          system("PAUSE");
          return;
        }`,
      'parts/Bad.h': '#include <exception>\nstruct Bad : public std::exception { Bad(const char* why); };',
      'parts/Bad.cpp': '#include "bad.h"\nBad::Bad(const char* why)\n  : exception(why) {}',
    });
    expect(said).toEqual([]);
    const run = program!.run();
    expect(run).toMatchObject({ stdout: 'onetwo', ending: { kind: 'exited', code: 0 } });
    expect(run.exceptions.map(({ stack }) => stack.at(-1)!.line)).toEqual([6, 7]);
    expect(notes).toEqual([
      'main.cpp:1 precompiled-header',
      'main.cpp:2 windows-header',
      'main.cpp:3 include-backslash',
      'main.cpp:4 main-form',
      'main.cpp:6 exception-message',
      'main.cpp:8 windows-command',
      'parts/Bad.cpp:1 include-case',
      'parts/Bad.cpp:3 exception-message',
    ]);
  });

  it('build and run in C', async () => {
    const { program, said, notes } = await build({
      'main.c': `#include "pch.h"
        #include <conio.h>
        int main(void) { char new; int n, a = _getch(), b = getch();
          scanf_s(" %c %d", &new, 1, &n);
          printf_s("%c%c%c%d", a, b, new, n); }`,
      'pch.h': '#include <stdio.h>',
    });
    expect(said).toEqual([]);
    const typed = ['r\n', 'h\n', 'x 12\n'];
    expect(program!.run({ input: () => typed.shift() }).stdout).toBe('rhx12');
    expect(notes).toEqual([
      'main.c:1 precompiled-header',
      'main.c:2 windows-header',
      'main.c:4 secure-function',
      'main.c:5 secure-function',
    ]);
  });

  it('do not include bits/stdc++.h, which builds with no note', async () => {
    const { program, said, notes } = await build({
      'a.cpp': '#include <bits/stdc++.h>\nint main() { std::map<int, int> m; std::cout << m[1]; }',
    });
    expect([said, notes, program?.run().stdout]).toEqual([[], [], '0']);
  });

  it('are not seen in comments, strings, guarded code or standard C++', () => {
    const text = `// void main() { system("pause"); }
      /* #include <conio.h> */ char quote = '"'; auto s = R"(throw exception("x"); scanf_s()";
      #ifdef _WIN32
      #include <windows.h>
      #endif
      struct Mine : std::exception { Mine() : exception() {} };
      int
      main() { try { puts("printf_s(1)"); } catch (std::exception& e) { throw std::exception(e); } }`;
    const files = [{ name: 'a.cpp', text }];
    expect(adaptHabits(files)).toEqual({ files, notes: [] });
  });
});

const DIE = 'class Die {\n  int value = 1;\npublic:\n  int getValue() { return value; }\n  void roll();\n};';
const withDie = (body: string, more: Tree = {}) => ({
  'a.cpp': `#include "Die.h"\n${body}`,
  'Die.h': DIE,
  ...more,
});

it.each<[string, Tree, RegExp]>([
  [
    'ifndef without #',
    withDie('int main() { Die d; }', { 'Die.h': `ifndef DIE_H\n#define DIE_H\n${DIE}\n#endif` }),
    /^Die.h:1: ifndef is missing its #/,
  ],
  ['a missing semicolon', { 'a.cpp': 'int main() {\n int a = 1\n return a;\n}' }, /^a.cpp:2: A semicolon/],
  ['a missing brace', { 'a.cpp': 'int main() {\n if (1) {\n}' }, /^a.cpp:3: A closing brace/],
  [
    'a missing std::',
    { 'a.cpp': '#include <iostream>\nint main() { cout << 1; }' },
    /^a.cpp:2: .*Write std::cout/,
  ],
  [
    'a missing include',
    { 'a.cpp': 'int main() { return rand(); }' },
    /^a.cpp:1: rand needs #include <stdlib.h>/,
  ],
  [
    'a class not included',
    { 'a.cpp': 'int main() { Die d; }', 'Die.h': DIE },
    /^a.cpp:1: .*#include "Die.h"/,
  ],
  [
    'cin with <<',
    { 'a.cpp': '#include <iostream>\nint main() { int n; std::cin << n; }' },
    /^a.cpp:2: cin reads with >>/,
  ],
  [
    'cout with >>',
    { 'a.cpp': '#include <iostream>\nint main() { std::cout >> 1; }' },
    /^a.cpp:2: cout prints with <</,
  ],
  ['a missing file', { 'a.cpp': '\n#include "Dice.h"' }, /^a.cpp:2: There is no file named Dice.h/],
  ['a private member', withDie('int main() { return Die().value; }'), /^a.cpp:2: value is private/],
  [
    'a call on a const object',
    withDie('int main() { const Die d; return d.getValue(); }'),
    /^a.cpp:2: .*add const after getValue/,
  ],
  [
    'a function never defined',
    withDie('int main() { Die().roll(); }'),
    /^Die.h:5: Die::roll is .*never defined/,
  ],
  [
    'a definition without its class',
    withDie('int main() { Die().roll(); }', { 'Die.cpp': '\n\nvoid roll() {}' }),
    /^Die.cpp:3: .*Write Die::roll/,
  ],
  ['no main', { 'a.cpp': 'int Main() { return 0; }' }, /no main function/],
  [
    'two mains',
    { 'a.cpp': 'int main() {}', 'b.cpp': '\nint main() {}' },
    /^b.cpp:2: .*one main.*a.cpp and b.cpp/,
  ],
  [
    'a definition in a header',
    withDie('int main() {}', { 'Die.h': `${DIE}\nvoid Die::roll() {}`, 'b.cpp': '#include "Die.h"' }),
    /^Die.h:7: Die::roll is defined in a header/,
  ],
  ['a missing guard', withDie('#include "Die.h"\nint main() {}'), /^Die.h:1: .*no working include guard/],
])('The first error for %s is in plain words on its line', async (_, tree, expected) => {
  const { program, said } = await build(tree);
  expect(program).toBeUndefined();
  expect(said[0]).toMatch(expected);
});

it('Warnings that matter are explained, and the rest are dropped', async () => {
  const { program, said } = await build({
    'a.cpp': `struct A {}; struct B : A {};
      int unset() { int score; score += 2; return score; }
      int assigned(int sum) { if (sum = 7) return 1; return 0; }
      bool either(int sum) { return sum == 7 || 11; }
      int ends(int sum) { if (sum) return 1; }
      void order() { try { throw B(); } catch (A&) {} catch (B&) {} }
      void empty(int sum) { if (sum == 7); }
      int main() { int unused; char small = 300; bool a = 1, b = a && a || a; }`,
  });
  expect(program).toBeDefined();
  expect(said.sort()).toEqual(
    [
      /:2: score is read before/,
      /:3: A single =/,
      /:4: .*a whole comparison of its own/,
      /:5: .*without a return/,
      /:6: .*never run/,
      /:7: The semicolon/,
    ].map((one) => expect.stringMatching(one)),
  );
});
