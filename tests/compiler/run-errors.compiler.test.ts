// Each case is one line of main, and the program's argument picks one.
import { describe, expect, test } from 'vitest';
import { reasonToSkip } from '../support/compilers.js';
import { scratchFolder } from '../support/folders.ts';
import { compile, execute } from '../support/native.ts';
import { sharedToolchain } from '../support/toolchain.ts';

const PARTS = `#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <iostream>
#include <map>
#include <memory>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
struct Die { int value; bool held; char mark; int get() const { return value; } };
struct Own { int value; bool held; Own() {} Own(const Own& other) : value(other.value), held(other.held) {} };
struct Small { int value; };
struct Bits { unsigned low : 3, high : 5; };
struct Shares { int* p = new int(1); ~Shares() { delete p; } };
int table[3];
int last(int all[], int size) { return all[size]; }
int sign(int n) { if (n > 0) return 1; if (n < 0) return -1; }
bool wins(int n) { bool won; if (n == 7) won = true; return won; }
string word(int n) { if (n) return "yes"; }
int* local() { int n = 4; int* p = &n; return p; }
int fill(int unused) { unused = 2; return unused; }
void set(int& n) { n = 5; }
Small small(int n) { Small made; if (n) return made; made.value = 1; return made; }
int zero = 0, two = 2;`;

/** Sanitizers under g++ stop each of these, but those marked as unset. */
const WRONG = [
  ['int a[2] = {}; cout << a[two];', '`a` has 2 elements, so 2 is past its end.'],
  ['int a[2] = {}; a[zero - 1] = 3;', 'The first index of `a` is 0, so -1 is before its start.'],
  ['int grid[2][3] = {}; cout << grid[1][two + 1];', '`grid[1]` has 3 elements, so 3 is past its end.'],
  ['int grid[2][3] = {}; cout << grid[two][0];', '`grid` has 2 elements, so 2 is past its end.'],
  ['table[two + 1]++;', '`table` has 3 elements, so 3 is past its end.'],
  ['int a[3] = {}; cout << last(a, 3);', '`all` has 3 elements, so 3 is past its end.', 'all[size]'],
  ['int* p = new int[2](); cout << p[two];', '`p` has 2 elements, so 2 is past its end.'],
  ['int a[two]; a[two] = 1;', '`a` has 2 elements, so 2 is past its end.'],
  ['vector<Die> both(2); cout << both[two].get();', '`both` has 2 elements, so 2 is past its end.'],
  ['vector<vector<int>> v(1, vector<int>(1)); v[0][1] = 1;', '`v[0]` has 1 element, so 1 is past its end.'],
  ['vector<int> v; v.reserve(2); v[0] = 1;', '`v` has no elements, so 0 is past its end.'],
  ['vector<int> v; cout << v.back();', '`v` is empty, so `back()` has nothing to take.'],
  ['array<int, 2> a{}; cout << a[two];', '`a` has 2 elements, so 2 is past its end.'],
  ['deque<int> d(2); cout << d[two];', '`d` has 2 elements, so 2 is past its end.'],
  ['string s = "ab"; cout << s[two + 1];', '`s` has 2 characters, so 3 is past its end.'],
  ['Die* die = nullptr; cout << die->get();', '`die` is a null pointer, so there is nothing there to use.'],
  [
    'Die* die = nullptr; Die copy = *die; cout << copy.value;',
    '`die` is a null pointer, so there is nothing there to use.',
  ],
  ['Die* die = new Die(); delete die; cout << die->value;', '`die` leads to memory that has been deleted.'],
  [
    'vector<int> v(1); int& first = v[0]; v.resize(99); first = 1;',
    '`first` leads to memory that has been deleted.',
  ],
  ['{ Shares a; Shares b = a; }', 'This memory has already been deleted once.', 'struct Shares'],
  [
    'int* p = local(); cout << *p;',
    '`p` leads to a local variable of a function that has returned, so that variable is gone.',
  ],
  ['cout << 7 / zero;', 'This divides by zero, because `zero` is 0.'],
  ['int n = 7; n %= two - 2;', 'This divides by zero, because `two - 2` is 0.'],
  [
    'cout << sign(0);',
    expect.stringMatching(/^`sign` reaches its end without a `return`, and line \d+ uses/),
    'int sign',
  ],
  ['word(0);', expect.stringContaining('`word` reaches its end without a `return`'), 'string word'],
  ['int total; total += 2; // unset', '`total` is used before it has been given a value.'],
  ['bool done; if (done) cout << 1; // unset', '`done` is used before it has been given a value.'],
  ['char c; cout << c; // unset', '`c` is used before it has been given a value.'],
  ['double x; printf("%f", x); // unset', '`x` is used before it has been given a value.'],
  ['int a[2]; a[0] = 1; cout << a[1]; // unset', '`a[1]` is used before it has been given a value.'],
  ['Die a; Die b = a; cout << b.value; // unset', '`b.value` is used before it has been given a value.'],
  ['Die* die; cout << die->value; // unset', '`die` is used before it has been given a value.'],
  ['Die die; cout << die.get(); // unset', '`value` is used before it has been given a value.', 'struct Die'],
  [
    'Die die; if (die.get() == 6) cout << 1; // unset',
    '`value` is used before it has been given a value.',
    'struct Die',
  ],
  ['if (wins(3)) cout << 1; // unset', '`won` is used before it has been given a value.', 'bool wins'],
];

const RIGHT = [
  'Die a; a.value = 1; Die b = a; vector<Die> v(1, b); v.push_back(a); cout << v[1].get();',
  'Die a; int kept = a.get(); kept = 2; cout << kept;',
  'Own a; Own b = a; b.value = 2; cout << b.value;',
  'Small a = small(1); a = small(0); cout << a.value;',
  'int n; cout << fill(n);',
  'int n; set(n); cout << n;',
  'int n; char c; istringstream in("4 x"); in >> n >> c; cout << n << c;',
  'int n; sscanf("-168", "%d", &n); cout << n;',
  'int a[3], b[3]; fill_n(a, 3, 1); memcpy(b, a, sizeof a); swap(a[0], b[2]); cout << a[0] + b[1];',
  'Bits bits; bits.low = 2; cout << bits.low;',
  'unsigned char byte = 243 + two; char c = byte; cout << byte + 0 << (c == 1);',
  'int a[2] = {2, 1}; sort(&a[0], &a[two]); cout << a[0];',
  'vector<int> v(2); int* end = &v[0] + 2; cout << end[-1];',
  'int grid[2][2] = {{1, 2}, {3, 4}}; int* flat = &grid[0][0]; cout << flat[3];',
  'string s = "ab"; cout << (s[two] == 0);',
  'vector<bool> seen(70); seen[69] = true; cout << seen[69];',
  'map<int, int> counts; counts[9]++; cout << counts[9];',
  'vector<int> v(2); try { cout << v.at(two); } catch (const out_of_range&) { cout << "refused"; }',
  'sign(0); wins(3); cout << sign(two);',
  'Die* die = nullptr; if (die && die->held) cout << 1; delete die; cout << 2;',
  'for (int i = 0; i < 600; i++) { auto p = make_unique<int>(i); string s(40, 65); zero += *p + s[0]; } cout << zero;',
  'int* p = (int*)malloc(4); p = (int*)realloc(p, 400); p[99] = 3; cout << p[99]; free(p);',
  'cout << 1.0 / zero;',
];

const CASES = [...WRONG.map(([code]) => code), ...RIGHT];
const SOURCE = [
  PARTS,
  'int main(int, char* argv[]) { switch (atoi(argv[1])) {',
  ...CASES.map((code, i) => `case ${i}: { ${code.replace(' // unset', '')} } break;`),
  '} }',
].join('\n');
const lineOf = (start: string) => SOURCE.split('\n').findIndex((line) => line.includes(start)) + 1;

let built: Promise<import('../../src/lib/compiler/types.ts').Program> | undefined;
async function run(code: string, options = {}) {
  built ??= sharedToolchain().then(
    async (toolchain) => (await toolchain.build([{ name: 'a.cpp', text: SOURCE }])).program!,
  );
  return (await built).run({ args: [String(CASES.indexOf(code))], ...options });
}

test.each(WRONG)('%s stops the run', async (code, message, at = `case ${CASES.indexOf(code)}:`) => {
  expect((await run(code)).ending).toMatchObject({ kind: 'error', error: { message, line: lineOf(at) } });
});

test.each(RIGHT)('%s is no error', async (code) => {
  expect((await run(code)).ending).toEqual({ kind: 'exited', code: 0 });
});

test('at() throws as it does natively, and its exception says what was wrong', async () => {
  const { exceptions } = await run(RIGHT.find((code) => code.includes('.at('))!);
  expect(exceptions).toMatchObject([{ error: { message: '`v` has 2 elements, so 2 is past its end.' } }]);
});

test('printf with no value for its % code prints junk and carries on, as it does natively', async () => {
  const text = '#include <stdio.h>\nint main() { printf("Score: %d."); return 3; }';
  const { ending, stdout } = (await (await sharedToolchain()).build([{ name: 'a.c', text }])).program!.run();
  expect([ending, stdout]).toEqual([{ kind: 'exited', code: 3 }, expect.stringMatching(/^Score: -?\d+\.$/)]);
});

test('A variable that failed input has left unset is not held against the program', async () => {
  const text = '#include <stdio.h>\nint main() { int bet; scanf("%d", &bet); return bet > 0; }';
  const { program } = await (await sharedToolchain()).build([{ name: 'a.c', text }]);
  expect(program!.run({ input: () => 'y\n' }).ending.kind).toBe('exited');
});

describe.skipIf(reasonToSkip('compiler') || process.platform !== 'linux')('With g++’s sanitizers', () => {
  test('the same cases stop, and the others print the same', async () => {
    const flags = [
      '-fsanitize=address,undefined',
      '-fno-sanitize=return,bool',
      '-fno-sanitize-recover=all',
      '-D_GLIBCXX_ASSERTIONS',
    ];
    const options =
      'extern "C" const char* __asan_default_options() { return "detect_leaks=0:detect_stack_use_after_return=1"; }';
    const { program } = compile({ 'a.cpp': SOURCE, 'options.cpp': options }, scratchFolder(), [
      'g++',
      ...flags,
    ]);
    const native = (code: string) => execute(program, [String(CASES.indexOf(code))]);
    const seen = WRONG.map(([code]) => code).filter((code) => !/unset|sign|word/.test(code));
    expect(seen.filter((code) => native(code).exitCode === 0)).toEqual([]);
    for (const code of RIGHT)
      expect(native(code), code).toEqual({ stdout: (await run(code)).stdout, exitCode: 0 });
  });
});

test.each([
  ['try { f(); } catch (const string&) {}', 'throw "text";', ['const char*']],
  ['try { f(); } catch (logic_error&) {}', 'throw runtime_error("x");', ['std::runtime_error']],
  ['f(); try { g(); } catch (int) {}', 'throw 1;', ['int']],
  ['try { f(); } catch (exception&) {}', 'throw Oops();', []],
  ['try { f(); } catch (...) {}', 'throw 1.5;', []],
  [
    'try { int a[2] = {}; sort(a, a + 2, [](int, int) { f(); return false; }); } catch (int) {}',
    'throw 1;',
    [],
  ],
])('With %s, the uncatchable types of %s are %j', async (main, body, types) => {
  const text = `#include <algorithm>\n#include <stdexcept>\n#include <string>\nusing namespace std;
    struct Oops : out_of_range { Oops() : out_of_range("x") {} };
    void g() { string("x").at(0); }\nvoid f() { ${body} }\nint main() { ${main} }`;
  const { program } = await (await sharedToolchain()).build([{ name: 'a.cpp', text }]);
  expect(program!.uncatchable).toEqual(types.map((type) => ({ file: 'a.cpp', line: 7, type })));
});
