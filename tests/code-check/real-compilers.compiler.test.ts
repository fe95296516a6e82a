// Where this compiler and its limits differ from a student's own. Each program is one of our listings, edited.
import { describe, expect, test } from 'vitest';
import { checkCode } from '../../src/lib/code-check/check-code.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { submissionFromText } from '../../src/lib/code-check/submission/intake.ts';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { compile, filesOf, GAMES } from '../support/native.ts';
import { CHECKERS, sharedToolchain } from '../support/toolchain.ts';

type Tree = Record<string, string>;
type Edit = [file: string, from: string | RegExp, to: string];

const [DRA, CHICAGO, PIG] = GAMES.map((game) => filesOf(game.listing(DEFAULT_SETUP)));

function edited(base: Tree, ...edits: Edit[]): Tree {
  const tree = { ...base };
  for (const [file, from, to] of edits) {
    expect(tree[file]).toMatch(from);
    tree[file] = tree[file].replace(from, to);
  }
  return tree;
}

const submissionOf = (tree: Tree) => ({
  name: 'student',
  files: Object.entries(tree).map(([name, text]) => ({ name, text })),
  notes: [],
});
const resultOf = async (tree: Tree) =>
  (await checkCode(await sharedToolchain(), CHECKERS, submissionOf(tree))).result;
const failedIn = ({ checks }) => checks.filter(({ passed }) => passed === false).map(({ id }) => id);
const refusalsIn = ({ notes }) =>
  notes.filter(({ stopsGcc }) => stopsGcc).map(({ id, file, line }) => `${id} ${file}:${line}`);

const inTurn = (code: string) => edited(CHICAGO, ['chicago.cpp', 'return score;', `${code} return score;`]);
const inGame = (code: string, header = 'vector') =>
  edited(
    DRA,
    ['Dice_game.cpp', '#include <vector>', `#include <${header}>`],
    ['Dice_game.cpp', 'Dice dice;', `Dice dice; ${code}`],
  );
const inPig = (code: string) => edited(PIG, ['pig.cpp', /(?=[^\n]*rand\(\) % 6)/, code]);

test('Two students with the same .cpp files and different headers get their own verdicts, in either order', async () => {
  const withSides = (sides: number) =>
    edited(
      DRA,
      ['Die.cpp', '#include <cstdlib>', '//**********\n#include <cstdlib>'],
      ['Die.cpp', 'void Die::roll', '/* Rolls. */ void Die::roll'],
      ['Die.cpp', '% 6', '% SIDES'],
      ['Die.h', 'class Die', `const int SIDES = ${sides};\nclass Die`],
    );
  for (const sides of [6, 5, 6])
    expect((await resultOf(withSides(sides))).verdict).toBe(sides === 6 ? 'pass' : 'fail');
});

test.each([
  ['a raw string', 'const char* HELP = R"(\ntry { throw 1; }\ncatch (...) {}\n)";'],
  ['a macro’s string', '#define HELP "try, throw and catch"'],
  ['a branch that is switched off', '#if 0\nvoid f() { try { throw 1; } catch (...) {} }\n#endif'],
  ['a comment that a backslash carries on', '// \\\ntry throw catch'],
])('try, throw and catch in %s do not count', async (_, words) => {
  const result = await resultOf({
    ...edited(DRA, ['Die.cpp', /throw .*/, 'return;'], ['Dice.cpp', /throw .*/, 'return;']),
    'Dice_game.cpp': DRA['Dice_game.cpp']
      .replace(/\btry\b(?=\s*\{)|throw(?=;)/g, '')
      .replace(/catch \(const (\w+)& (\w+)\)/g, 'for (runtime_error $2(""); false;)')
      .replace('const int MAX', `${words}\nconst int MAX`),
  });
  expect(failedIn(result)).toEqual(['try-throw-catch']);
  expect(result.checks.find(({ passed }) => !passed)!.message).toContain('no try and no throw and no catch');
});

describe('What builds here and not under g++ passes, with a warning on its line:', () => {
  const cases: [string, () => Tree, string[]][] = [
    [
      'no-break spaces',
      () =>
        edited(
          DRA,
          ['Die.h', 'class Die\n', 'class Die\u00A0\n'],
          ['Dice.cpp', /^ {4}/gm, '\u00A0'.repeat(4)],
          ['Dice.cpp', '#include "', '#include\u00A0"'],
        ),
      ['no-break-spaces Dice.cpp:2', 'no-break-spaces Die.h:5'],
    ],
    [
      'logic_error without <stdexcept>',
      () => edited(DRA, ['Dice.cpp', '#include <stdexcept>', '']),
      ['missing-include Dice.cpp:13'],
    ],
    [
      'rand without <cstdlib>',
      () =>
        edited(
          DRA,
          ['Dice.cpp', '#include <stdexcept>', ''],
          ['Dice.cpp', /throw .*/, 'srand(time(0) + rand());'],
        ),
      ['missing-include Dice.cpp:13', 'missing-include Dice.cpp:13'],
    ],
    [
      'vector with only <iostream>',
      () => edited(DRA, ['Dice.h', '<vector>', '<iostream>']),
      ['missing-include Dice.h:17'],
    ],
    [
      'find without <algorithm>',
      () => inGame('vector<int> wins{7}; (void)find(wins.begin(), wins.end(), 7);'),
      ['missing-include Dice_game.cpp:48'],
    ],
    [
      'an included .cpp under a banner',
      () =>
        edited(DRA, [
          'Dice_game.cpp',
          '#include "Dice.h"',
          '//*****\n#include "Die.cpp"\n#include "Dice.cpp"\n/* */',
        ]),
      ['included-source Dice_game.cpp:8', 'included-source Dice_game.cpp:9'],
    ],
    [
      'a list of what a function throws',
      () =>
        edited(DRA, [
          'Dice_game.cpp',
          'int roll_dice(Dice& dice)',
          'int roll_dice(Dice& dice) throw(exception)',
        ]),
      ['not-standard Dice_game.cpp:25'],
    ],
    [
      'rand_s',
      () =>
        edited(DRA, [
          'Die.cpp',
          'const int face = rand()',
          'unsigned n; errno_t failed = rand_s(&n); const int face = n',
        ]),
      ['secure-function Die.cpp:14'],
    ],
  ];

  test.each(cases)('%s', async (_, tree, refusals) => {
    const result = await resultOf(tree());
    expect(result.verdict, result.message).toBe('pass');
    expect(result.message).toContain('g++');
    expect(refusalsIn(result).sort()).toEqual(refusals);
  });

  test.skipIf(reasonToSkip('compiler')).each(cases)('g++ does refuse %s', (_, tree) => {
    const files = tree();
    expect(() => compile(files, scratchFolder())).toThrow(/g\+\+ failed/);
  });
});

describe('What g++ builds and runs passes, with no warning about g++:', () => {
  const cases: [string, () => Tree][] = [
    [
      'a log file in C++',
      () =>
        inGame(
          'ofstream log("log.txt"); if (!log) throw runtime_error("no log"); log << 1 << endl;',
          'fstream',
        ),
    ],
    [
      'a log file in C',
      () =>
        inTurn('FILE* f = fopen("log.txt", "a"); if (!f) exit(1); fprintf(f, "%d\\n", score); fclose(f);'),
    ],
    [
      'a best score that is not there yet',
      () => inGame('int best = 0; ifstream("best.txt") >> best;', 'fstream'),
    ],
    [
      'a large local array',
      () =>
        edited(CHICAGO, ['chicago.cpp', 'int score1 = 0;', 'int score1 = 0; int all[500000]; all[0] = 0;']),
    ],
    [
      'a long double, printed',
      () =>
        inGame('char text[9]; snprintf(text, 9, "%.1Lf", 0.5L); if (text[2] != \'5\') exit(1);', 'cstdio'),
    ],
    ['a loop that waits', () => inTurn('for (int i = 0; i < 10000000; i++) { }')],
    ['a while loop that waits', () => inTurn('long n = 0; while (n <= 5e6) ++n; if (n != 5000001) exit(1);')],
    [
      'to_string with only <stdexcept>',
      () => edited(DRA, ['Die.cpp', '#include <string>', ''], ['Die.cpp', '#include <cstdlib>', '']),
    ],
    [
      'names of its own that the library has too',
      () =>
        edited(DRA, [
          'Dice.cpp',
          'if (dice.empty())',
          'int count = 0, array[2], time(1); if (count + time == dice.size() + 1)',
        ]),
    ],
    ['no-break spaces in a string and a comment', () => inGame('const char* gap = "\u00A0"; // a\u00A0b')],
    [
      'a Windows header that only Windows includes',
      () => edited(DRA, ['Die.cpp', 'using', '#ifdef __linux__\n#else\n#include <Windows.h>\n#endif\nusing']),
    ],
  ];

  test.each(cases)('%s', async (_, tree) => {
    const result = await resultOf(tree());
    expect(result.verdict, result.message).toBe('pass');
    expect(refusalsIn(result)).toEqual([]);
  });
});

const BUSY = 'for (long i = 0, all = 0; i < 200000000; i++) all ^= i;';

test.each<[string, () => Tree, RegExp]>([
  ['a slow loop in Chicago', () => inTurn(BUSY), /too slow for DiceStep.* chicago\.cpp:\d+/],
  ['a slow loop in DrA', () => inGame(BUSY), /too slow for DiceStep.* Dice_game\.cpp:48/],
  ['a slow loop in Pig', () => inPig(BUSY), /too slow for DiceStep/],
  [
    'a long output',
    () => inGame('for (int i = 0; i < 200000; i++) cout << "Shaking the dice very well indeed\\n";'),
    /4 MB/,
  ],
  ['a large vector', () => inGame('vector<int> all(50000000);'), /64 MB/],
  [
    'a file that it must have',
    () => inGame('if (!ifstream("rules.txt")) exit(1);', 'fstream'),
    /cannot open "rules.txt"/,
  ],
  [
    'a file that it uses, unchecked, after a roll',
    () =>
      inTurn(
        'static FILE* f = fopen("bonus.txt", "r"); static int turns = 0; if (++turns == 2) score += fgetc(f);',
      ),
    /cannot open "bonus.txt"/,
  ],
  [
    'a sized array with values',
    () => inGame('int n = 2; int faces[n] = {0};'),
    /g\+\+ accepts this line.*vector<int>/,
  ],
  ['a system header', () => inGame('', 'termios.h'), /does not have <termios.h>.*no fault/],
  ['signals', () => inGame('', 'csignal'), /does not have .*signal.*no fault/],
  [
    'a function of Microsoft’s',
    () => inGame('char name[9]; strcpy_s(name, "Jo");', 'cstring'),
    /does not have strcpy_s/,
  ],
])('A limit of ours, met by %s, fails nothing and is named', async (_, tree, message) => {
  const result = await resultOf(tree());
  expect({ verdict: result.verdict, failed: failedIn(result) }, result.message).toEqual({
    verdict: 'inconclusive',
    failed: [],
  });
  expect(result.message).toMatch(message);
});

test.each([
  ['counts the wrong way', 'for (int i = 0; i < 10; i--) { i++; }'],
  ['counts the wrong variable', 'for (int i = 0, j = 0; i < 10; j++) {}'],
  ['counts only sometimes', 'int i = 0; while (i < 10) { if (i > 0) i++; }'],
  ['holds a counting loop', 'while (true) for (int i = 0; i < 10; i++) score += 0;'],
  ['is a goto', 'again: goto again;'],
  ['fills a file', 'FILE* f = fopen("log.txt", "w"); while (f) { fputs("again\\n", f); fflush(f); }'],
])('A loop that %s is still called endless', async (_, loop) => {
  expect(await resultOf(inTurn(loop))).toMatchObject({
    verdict: 'fail',
    message: expect.stringContaining('endless'),
  });
});

test('Chicago’s first functions, pasted with no main, get their credit', async () => {
  const source = CHICAGO['chicago.cpp'];
  const pasted = submissionFromText(
    source.slice(source.indexOf('int rollDie'), source.indexOf('// Plays one game')),
  );
  const { result } = await checkCode(await sharedToolchain(), CHECKERS, pasted);
  const passed = result.checks.filter((check) => check.passed).map(({ id }) => id);
  expect(passed).toEqual(
    expect.arrayContaining(['roll-die', 'turn-dice', 'turn-hit', 'turn-miss', 'turn-lines']),
  );
  expect(result.message).toBe('rollDie and playerTurn work. Next: playerVSplayer.');
  expect(await resultOf({ 'chicago.cpp': source.replace('int main', 'int Main') })).toMatchObject({
    verdict: 'inconclusive',
    message: expect.stringContaining('no main'),
  });
});
