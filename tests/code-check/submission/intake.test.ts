import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { entryOfBytes, isWorthReading } from '../../../src/lib/code-check/submission/entries.ts';
import { gatherSubmission, submissionFromText } from '../../../src/lib/code-check/submission/intake.ts';

const GAME = '#include "Die.h"\nint main() { Die die; die.roll(); }\n';
const PROGRAM = {
  'Dice_game.cpp': GAME,
  'Die.cpp': '#include "Die.h"\nvoid Die::roll() { rand(); }\n',
  'Die.h': 'struct Die { void roll(); };\n',
};
const FILES = Object.entries(PROGRAM).map(([name, text]) => ({ name, text }));
const HELLO = '#include <iostream>\nint main() { std::cout << "Hello, World!"; }';

type Tree = Record<string, string | Uint8Array>;
const bytesOf = (data: string | Uint8Array) => (typeof data === 'string' ? strToU8(data) : data);
const entriesOf = (tree: Tree) =>
  Object.entries(tree).map(([path, data]) => entryOfBytes(path, bytesOf(data)));
const zip = (tree: Tree) =>
  zipSync(Object.fromEntries(Object.entries(tree).map(([path, data]) => [path, bytesOf(data)])));
const under = (folder: string, tree: Tree) =>
  Object.fromEntries(Object.entries(tree).map(([path, data]) => [folder + path, data]));
const gather = (tree: Tree) => gatherSubmission('work', entriesOf(tree));

/** A zip of one file, with a field of its directory record overwritten. */
function patched(text: string, field: number, value: number) {
  const bytes = Buffer.from(zip({ 'a.cpp': text }));
  bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + field);
  return { 'a.zip': bytes };
}

describe('The same program comes out of', () => {
  it.each<[string, Tree]>([
    ['loose files', PROGRAM],
    ['a folder that is itself named Debug', under('Debug/lab 5/', PROGRAM)],
    [
      "a Mac's zip",
      { 'a.zip': zip({ ...under('lab/', PROGRAM), '__MACOSX/lab/._Die.cpp': '\0\x05\x16\x07' }) },
    ],
    ['a zip with backslashes and ..', { 'a.ZIP': zip(under('..\\..\\lab\\', PROGRAM)) }],
    ['a zip in a zip', { 'a.zip': zip({ 'b.zip': zip(PROGRAM) }) }],
    [
      "CLion's folder",
      {
        ...PROGRAM,
        'cmake-build-debug/CMakeFiles/3.28/CompilerIdC/CMakeCCompilerId.c': HELLO,
        '.idea/x.h': '',
      },
    ],
    [
      'CRLF and UTF-16',
      { ...PROGRAM, 'Dice_game.cpp': Buffer.from(`\uFEFF${GAME.replaceAll('\n', '\r\n')}`, 'utf16le') },
    ],
  ])('%s, with no note', async (_, tree) => {
    expect(await gather(tree)).toEqual({ name: 'work', files: FILES, notes: [] });
  });

  it.each<[string, Tree]>([
    ['main.cpp', { ...PROGRAM, 'main.cpp': HELLO }],
    ['game.cpp', { ...PROGRAM, 'game.cpp': `${GAME}void take_turn() {} void hold_turn() {}` }],
    ['Die - Copy.cpp', { ...PROGRAM, 'Die - Copy.cpp': 'old' }],
    ['x64/Debug/Die.cpp', { ...PROGRAM, 'x64/Debug/Die.cpp': 'old' }],
    [
      'pig/Die.h',
      { ...under('lab/', PROGRAM), 'pig/pig.cpp': GAME, 'pig/Die.h': 'old', 'pig/Die.cpp': 'old' },
    ],
    ['handin.zip', { ...PROGRAM, 'handin.zip': 'broken' }],
    ['Die.cpp.txt', { 'Dice_game.cpp': GAME, 'Die.cpp.txt': PROGRAM['Die.cpp'], 'Die.h': PROGRAM['Die.h'] }],
    ['Die (1).h', { 'Dice_game.cpp': GAME, 'Die.cpp': PROGRAM['Die.cpp'], 'Die (1).h': PROGRAM['Die.h'] }],
  ])('a folder with %s, which a note names', async (name, tree) => {
    const { files, notes } = await gather(tree);
    expect(files).toHaveLength(FILES.length);
    expect(files).toEqual(expect.arrayContaining(FILES));
    expect(notes.map(({ message }) => message).join()).toContain(name);
  });
});

const many = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}.h`, 'int a;']));
const LARGE = { 'a.cpp': 'x'.repeat(2 * 1024 * 1024 + 1) };

it.each<[string, Tree, RegExp]>([
  ['201 files', many(201), /201 source files.*200/],
  ['201 zipped files', { 'a.zip': zip(many(201)) }, /201 source files/],
  ['over 2 MB', LARGE, /2\.1 MB.*2 MB/],
  ['over 2 MB, zipped', { 'a.zip': zip(LARGE) }, /2\.1 MB.*2 MB/],
  ['a zip that understates a size', patched(LARGE['a.cpp'], 24, 10), /damaged/],
  ['a zip with a wrong checksum', patched(GAME, 16, 1), /damaged/],
  ['an encrypted zip', patched(GAME, 8, 0x80001), /password/],
  ['half a zip', { 'a.zip': zip(PROGRAM).slice(0, 150) }, /"a.zip" is damaged/],
  ['three zips deep', { 'a.zip': zip({ 'b.zip': zip({ 'c.zip': zip(PROGRAM) }) }) }, /Unpack/],
  ['a .rar', { 'lab.rar': 'Rar!' }, /"lab.rar".*\.zip/],
  ['no source', { 'report.docx': 'x' }, /no C or C\+\+ source/],
  ['empty source', { 'a.cpp': '' }, /empty/],
  ['rich text', { 'a.cpp': '{\\rtf1 int main' }, /"a.cpp" is a rich-text document/],
])('A submission of %s is refused with the cause', async (_, tree, message) => {
  await expect(gather(tree)).rejects.toThrow(message);
});

it('200 files are accepted', async () => expect((await gather(many(200))).files).toHaveLength(200));

it('Only source and archives outside tool folders are worth reading', () => {
  const paths = [
    'a/Die.H',
    './a.zip',
    'a/.vs/x.cpp',
    'b/CMakeFiles/id.c',
    'a.obj',
    'Die.cpp~',
    'CMakeLists.txt',
  ];
  expect(paths.filter(isWorthReading)).toEqual(['a/Die.H', './a.zip']);
});

it.each([
  ['#include <stdio.h>\nint main() { printf("std::cout"); }', ['main.c']],
  ['#include <stdio.h>\nint main() { bool over = false; }', ['main.cpp']],
  [HELLO, ['main.cpp']],
  [
    `// Jo, lab 5\n// Die.h\nstruct Die {};\n/* --- File: Dice_game.cpp --- */\n${GAME}`,
    ['Die.h', 'Dice_game.cpp'],
  ],
  [`${GAME}// Die.h\nclass Die {};`, ['main.cpp', 'Die.h']],
  [`// Die.h\nclass Die {};\n// main.cpp\n${HELLO}`, ['main.cpp']],
])('Pasted %j becomes %s', (text, names) => {
  const { files } = submissionFromText(text);
  expect(files.map(({ name }) => name)).toEqual(names);
  expect(files.map((file) => file.text).join('')).toBe(text);
});

it.each(['NAME', 'NAME:', '--- NAME ---', '**NAME**', 'File: NAME\u00A0', '1. NAME'])(
  'Files pasted each under a line such as %j are split there, and the line is no part of them',
  (form) => {
    const files = [
      { name: 'Die.h', text: '/*\n Dice.h\n*/\nclass Die {};\n' },
      { name: 'Dice_Game.cpp', text: 'const char* list = R"(\nDie.cpp\n)";\nint main() {}\n' },
    ];
    const pasted = files.map(({ name, text }) => `${form.replace('NAME', name)}\n${text}`).join('');
    expect(submissionFromText(pasted).files).toEqual(files);
  },
);

it('A main that only starts a game is taken over an old Pig', async () => {
  const { files } = await gather({
    'main.cpp': 'int roll_die(); void take_turn(); int main() { take_turn(); }',
    'play.cpp': '#include "Game.h"\nint main() { Game().play(); }',
    'Game.h': 'struct Game { void play() {} };',
  });
  expect(files.map(({ name }) => name)).toEqual(['Game.h', 'play.cpp']);
});

it.each([
  ['Windows, in code page 437', [0x82]],
  ['a Mac, in UTF-8 that it does not declare', [0xc3, 0xa9]],
])('A name keeps its accent in a zip made by %s', async (_, accent) => {
  const blank = '@'.repeat(accent.length);
  const text = Buffer.from(zip({ [`Jos${blank}.cpp`]: GAME })).toString('latin1');
  const bytes = Buffer.from(text.replaceAll(`Jos${blank}`, `Jos${String.fromCharCode(...accent)}`), 'latin1');
  expect((await gather({ 'a.zip': bytes })).files).toEqual([{ name: 'José.cpp', text: GAME }]);
});
