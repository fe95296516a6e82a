import { describe, expect, test } from 'vitest';
import { loadGame, loadSkeleton } from '../../src/lib/catalogue.ts';
import { checkCode, gameOf } from '../../src/lib/code-check/check-code.ts';
import { runStudentProgram } from '../../src/lib/code-check/stepping/student-run.ts';
import { MOST_LINES } from '../../src/lib/compiler/tracer.ts';
import { fileText } from '../../src/lib/cpp/listing.ts';
import { ON_SCREEN } from '../../src/lib/debugger/frames.ts';
import { destination, lastStepAlike } from '../../src/lib/debugger/moves.ts';
import { narrate, textOf } from '../../src/lib/debugger/narration.ts';
import { Timeline } from '../../src/lib/debugger/timeline.ts';
import { Run } from '../../src/lib/engine/run.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { CHECKERS, sharedToolchain } from '../support/toolchain.ts';

const dra = await loadGame('dra');
const listing = (scenario?: string, edit = (text: string) => text) =>
  dra
    .listing({ ...DEFAULT_SETUP, scenario })
    .files.map((file) => ({ name: file.name, text: edit(fileText(file)) }));
const playing = (mapping = 'modulo') => ({
  played: { game: dra, checkers: CHECKERS, result: { checks: [], dice: { mapping, spares: [] } } },
});

async function debug(source: string | { name: string; text: string }[], spec = {}, options = {}) {
  const files =
    typeof source === 'string'
      ? [{ name: /#include <\w+>|class |new |throw /.test(source) ? 'a.cpp' : 'a.c', text: source }]
      : source;
  const { run, diagnostics } = await runStudentProgram(
    await sharedToolchain(),
    { name: '', files, notes: [] },
    spec,
    options,
  );
  if (!run) throw new Error(JSON.stringify(diagnostics));
  const timeline = new Timeline(run);
  const { steps } = timeline;
  const lines = new Map(files.map(({ name, text }) => [name, text.split('\n')]));
  const code = (index: number) => lines.get(steps[index].file)![steps[index].line - 1].trim();
  const read = (index: number) => timeline.variablesAt(index, ON_SCREEN);
  return {
    run,
    timeline,
    steps,
    code,
    read,
    last: steps.length - 1,
    at: (text: string) => steps.findIndex((_, index) => code(index).includes(text)),
    said: (index: number) => narrate(timeline, index, read(index)),
    /** The innermost variable of this name. */
    variable: (index: number, name: string) =>
      [...read(index).globals, ...read(index).frames.flatMap(({ variables }) => variables)].findLast(
        (one) => one.name === name,
      )!,
  };
}

describe('A student’s run beside the rules', () => {
  test.each(['modulo', 'unknown'])(
    'rests after each roll in the state that the rules give, with %s dice',
    async (mapping) => {
      const { run, timeline } = await debug(listing(), { seed: 23 }, playing(mapping));
      const seen = ({ roll, machine, dice }) => [roll, machine.state, dice.map(({ face }) => face)];
      const ours = Run.of(dra, { ...DEFAULT_SETUP, seed: 23 })
        .chapter(0)
        .steps.filter(({ stop }) => stop);
      expect(timeline.rests.map((index) => seen(timeline.gameAt(index)!))).toEqual(ours.map(seen));
      expect(run.rules!.divergence).toBeUndefined();
    },
  );

  test.each(['no-dice', 'uncaught', 'rethrow', 'wrong-order', 'by-value', 'wrong-type'])(
    'shows the unwinding of %s as the stepper does, in the same words',
    async (scenario) => {
      // A recording does not know an object's name.
      const told = ({ kind, file, line, flight, caption }) => [
        kind,
        file,
        line,
        flight.catcher,
        flight.unwound,
        flight.handlers,
        flight.skipped,
        kind === 'destroy' || caption,
      ];
      const ours = Run.of(dra, { ...DEFAULT_SETUP, scenario, seed: 5 })
        .chapter(0)
        .steps.filter(({ flight }) => flight);
      const { steps, timeline } = await debug(listing(scenario), { seed: 5 }, playing());
      expect(ours.length).toBeGreaterThan(2);
      expect(steps.filter(({ flight }) => flight).map(told)).toEqual(ours.map(told));
      expect(steps.flatMap(({ flight }, index) => (flight ? timeline.gameAt(index)!.roll : []))).toEqual(
        ours.map(({ roll }) => roll),
      );
    },
  );

  test.each([
    ['its rolls', (text) => text],
    [
      'only its result',
      (text) => text.replace(/cout << "(Rolled|Key)[^;]*;/g, (line) => line.replace(/[^\n]/g, ' ')),
    ],
  ])('marks where it stops following the rules, if it prints %s', async (_, hide) => {
    const craps = (text: string) => hide(text.replace(/(if \(sum == 7\)\s+return) true/, '$1 false'));
    const { run, timeline, code } = await debug(
      listing(undefined, craps),
      { dice: { faces: [2, 2, 3, 4], spares: [] } },
      playing(),
    );
    const { at, message } = run.rules!.divergence!;
    expect(message).toContain('a 7 wins');
    expect(code(timeline.stepAt(at))).toBe('cout << "You lose." << endl;');
    expect(destination(timeline, timeline.rests[1], 'roll', 1)).toBe(timeline.stepAt(at));
  });
});

test('Dice that are not a fair 1 to 6 are taken from what is printed', async () => {
  const files = listing('bad-face');
  const { result } = await checkCode(await sharedToolchain(), CHECKERS, { name: '', files, notes: [] });
  const { run } = await debug(files, { seed: 91709 }, { played: { game: dra, checkers: CHECKERS, result } });
  const printed = [...run.stdout.matchAll(/Rolled (\d) \+ (\d)/g)].map(([, ...faces]) => faces.map(Number));
  expect(run.rolls.filter(({ threw }) => !threw).map(({ dice }) => dice.map(({ face }) => face))).toEqual(
    printed,
  );
  expect([printed.length, run.ignoresDice]).toEqual([1, true]);
});

test('By roll, Pig stops at each choice, and a long championship knows its length', async () => {
  const [pig, chicago] = await Promise.all(['pig', 'chicago'].map(loadGame));
  const filesOf = (game) =>
    game.listing(DEFAULT_SETUP).files.map((file) => ({ name: file.name, text: fileText(file) }));
  const as = (game) => ({ played: { ...playing().played, game } });
  const { timeline, steps, code } = await debug(filesOf(pig), { seed: 23, input: ['r\n', 'h\n'] }, as(pig));
  const reads = [...steps.keys()].filter((index) => timeline.reads(index));
  expect(reads.map(code)).toEqual(Array(2).fill('if (!(cin >> choice))'));
  expect(destination(timeline, reads[0], 'roll', 1)).toBe(reads[1]);
  expect(timeline.gameAt(reads[1])).toMatchObject({ dice: [{ face: 3 }], machine: { state: 'choosing' } });

  const long = await debug(filesOf(chicago), { seed: 5, args: ['5', '300'] }, as(chicago));
  expect(JSON.stringify(long.timeline.gameAt(long.timeline.rests[4])!.machine)).toContain('of 300');
});

test('After an edit, the place in the run is kept as far as the run is the same', async () => {
  const before = await debug(listing(), { seed: 23 });
  const after = await debug(
    listing(undefined, (text) => `// Moved down.\n${text.replace('sum == 12', 'sum == 4')}`),
    { seed: 23 },
  );
  const early = before.at('value = face');
  expect(after.code(lastStepAlike(before.timeline, after.timeline, early))).toBe('value = face;');
  expect(after.code(lastStepAlike(before.timeline, after.timeline, before.last))).toMatch(
    /sum == 4|return false|^}$/,
  );
});

test('Of two handlers on one line, the one that catches is named', async () => {
  const { steps } = await debug(`int main() {
    try { try { throw 1; } catch (char c) { return 1; } catch (int n) { throw; } catch (...) { return 2; } }
    catch (int again) { return 0; } }`);
  const tried = steps.filter(({ kind }) => kind === 'catch' || kind === 'mismatch');
  expect(tried.map(({ kind, caption }) => (kind === 'catch' ? caption!.detail : caption!.headline))).toEqual([
    'The handler for char does not match.',
    'The handler asks for int, the very type that was thrown. The first match wins, so the next handler is never tried.',
    'The handler asks for int, the very type that was thrown.',
  ]);
});

test('Each move goes where a debugger’s does, and its opposite comes back', async () => {
  const { timeline, at, code, steps, last, said } = await debug(listing(), { seed: 23 }, playing());
  const go = (from: number, move, direction, breakpoints = []) =>
    destination(timeline, from, move, direction, breakpoints)!;
  const call = at('int sum = roll_dice(dice);');
  const after = go(call, 'over', 1);
  expect([code(go(call, 'into', 1)), code(after)]).toEqual([
    'int failures = 0;',
    'if (sum == 7 || sum == 11)',
  ]);
  expect([go(after, 'over', -1), go(call + 1, 'out', -1)]).toEqual([call, call]);
  expect(said(go(call + 1, 'out', 1)).headline).toBe('roll_dice returns 4 to play_game.');
  expect(said(after)).toMatchObject({ headline: 'sum is now 4.', ran: { note: 'sum = 4' } });
  expect(said(after + 1)).toMatchObject({
    headline: 'sum == 7 || sum == 11 is false.',
    ran: { note: 'false' },
  });

  // The line before this one is blank.
  const { file, line } = steps[at('const int key')];
  const blank = [{ file, line: line - 1 }];
  expect([go(0, 'breakpoint', 1, blank), go(last, 'breakpoint', -1, blank)]).toEqual([
    at('const int key'),
    at('const int key'),
  ]);
  expect(go(call, 'over', 1, [steps[at('value = face')]])).toBe(at('value = face'));
  expect([go(0, 'throw', 1), go(at('const int key'), 'breakpoint', 1, blank)]).toEqual([
    undefined,
    undefined,
  ]);
  expect(go(go(timeline.rests[2], 'roll', 1), 'roll', -1)).toBe(timeline.rests[2]);
});

test('A reference leads to the original, and a copy is a variable of its own', async () => {
  const ours = await debug(listing(), { seed: 23 });
  const rolled = ours.at('value = face') + 1;
  const original = ours.read(rolled).frames[1].variables[0].parts![0].parts![0];
  expect(ours.variable(rolled, 'die')).toMatchObject({
    kind: 'link',
    text: 'dice.dice[0] in play_game',
    target: original.id,
  });
  expect(original.parts).toMatchObject([{ text: '3', changed: true }]);
  expect(ours.code(ours.timeline.stepAt(original.parts![0].setAt!))).toBe('value = face;');

  const copies = await debug(
    listing(undefined, (text) => text.replace('Die& die', 'Die die')),
    { seed: 23 },
  );
  expect(textOf(copies.variable(rolled, 'die'))).toBe('{value: 3}');
  expect(copies.variable(rolled, 'this').text).toBe('die in Dice::roll_all');
  expect(textOf(copies.read(rolled).frames[1].variables[0])).toBe('{dice: {{value: 1}, {value: 1}}}');
});

test('What the library writes is put down to the line that called it, as is what it prints', async () => {
  const { variable, at, code, timeline, run } = await debug(
    `#include <iostream>
    using namespace std;
    int main() {
      int a, b, same = 4; char letter = -11; unsigned char beige[] = {245, 245, 220}; string word;
      cin >> a >> same >> word;
      b = 2;
      swap(a, b);
      cout << "done" << endl;
    }`,
    { input: ['7 4 hello\n'] },
  );
  const end = at('cout');
  const origin = (name: string) => [
    textOf(variable(end, name)),
    code(timeline.stepAt(variable(end, name).setAt!)),
  ];
  expect(['b', 'same', 'word'].map(origin)).toEqual([
    ['7', 'swap(a, b);'],
    ['4', 'cin >> a >> same >> word;'],
    ['"hello"', 'cin >> a >> same >> word;'],
  ]);
  expect(['letter', 'beige'].map((name) => textOf(variable(end, name)))).toEqual([
    "'\\xf5'",
    '{245, 245, 220}',
  ]);
  expect(variable(at('b = 2'), 'b').kind).toBe('unset');
  expect(
    run.recording.console.map(({ stream, text, event }) => [
      stream,
      text,
      code(timeline.stepAt(event!)).slice(0, 4),
    ]),
  ).toEqual([
    ['input', '7 4 hello\n', 'cin '],
    ['stdout', 'done\n', 'cout'],
  ]);
});

test.each([
  ['a throw in the if', 'if (face < 1 || face > 6)\n throw face;'],
  ['a throw in the else', 'if (face >= 1 && face <= 6) { kept = face; }\n else { throw face; }'],
  ['a throw after a return', 'if (!(face < 1) && face < 7) return;\n throw face;'],
])('A range check can be forced, once, with %s', async (_, check) => {
  const source = `int kept; void keep(int face) { ${check} }
    int main() { int caught = 0;
      for (int face = 1; face <= 3; face++) try { keep(face); } catch (int bad) { caught += bad; }
      return caught; }`;
  const plain = await debug(source);
  const from = plain.steps.filter(({ call, line }) => call?.function.name === 'keep' && line === 1)[1].event;
  const forced = await debug(source, {}, { force: { file: 'a.cpp', line: 2, from } });
  expect([plain.run.ending, forced.run.ending]).toEqual([
    { kind: 'exited', code: 0 },
    { kind: 'exited', code: 2 },
  ]);
  expect(forced.said(forced.timeline.stepAt(from) + 1).headline).toMatch(
    /^DiceStep forced .*face.* to be (true|false)\.$/,
  );
});

test('What cannot be read is unknown, and what is too much is shown in part', async () => {
  const { variable, at, read } = await debug(`struct Node { int v; Node* next; };
    int big[1000000];
    int* escaped() { int local = 5; return &local; }
    void other(int* p) {
      int mine[8] = {9, 9, 9, 9, 9, 9, 9, 9};
      mine[0]++;
    }
    int main() {
      Node* ring = new Node{1, nullptr}; ring->next = new Node{2, ring};
      int* deleted = new int(4);
      delete deleted;
      int* reuses = new int(8);
      int* gone = escaped(); int* wild = (int*) 12; int two[2] = {1, 2}; int* past = big + 1000000; int* far = big + 500;
      other(two);
    }`);
  const step = at('mine[0]++');
  expect(['deleted', 'gone', 'wild', 'past'].map((name) => variable(step, name).kind)).toEqual(
    Array(4).fill('unknown'),
  );
  expect(['p', 'far', 'ring'].map((name) => variable(step, name).text)).toEqual([
    'two[0] in main',
    'big[500]',
    'Node #1',
  ]);
  expect(read(step).elsewhere.map(textOf)).toEqual([
    '{v: 1, next: → Node #2}',
    '{v: 2, next: → Node #1}',
    '8',
  ]);
  expect(variable(step, 'big').more).toBe(1_000_000 - ON_SCREEN.elements);
});

describe('A run that goes wrong can be stepped back from:', () => {
  test('a crash after a long run, whose middle is left out', async () => {
    const { run, steps, last, variable, code, said } = await debug(`int main() {
      int total = 0, zero = 0;
      for (int i = 0; i < 300000; i++)
        total++;
      return total / zero;
    }`);
    expect([run.ending.kind, code(last), variable(last - 1, 'total').text]).toEqual([
      'error',
      'return total / zero;',
      '300000',
    ]);
    expect(variable(100_000, 'total').text).toBe('49999');
    expect(run.recording.gap!.lines + steps.length - 1).toBe(600_003);
    expect(said(MOST_LINES).headline).toMatch(/^This run is long, so [\d,]+ lines are left out here/);
  });

  // Built by g++ and run on Linux, each of these is a segmentation fault.
  test.each([
    ['int* p = nullptr;', '*p = 1;', 'null pointer'],
    ['struct Die { int sides, value; }* p = nullptr;', 'return p->value;', 'null pointer'],
    ['std::vector<double> p;', 'return p[2];', 'has no elements'],
    ['std::string* p = nullptr;', 'p->append("library code");', 'null pointer'],
    ['int p[2] = {}, i = 1 << 28;', 'return p[i];', 'past its end'],
    ['struct Big { char all[500]; } one = {}, *p = (Big*)-600;', '*p = one;', 'not its own'],
  ])('%s %s', async (before, faulty, cause) => {
    const { run, code, last } = await debug(
      `#include <string>\n#include <vector>\nint main() {\n${before}\n${faulty}\n}`,
    );
    expect(run.lastCaption.headline).toContain(cause);
    expect(code(last)).toBe(faulty);
  });

  test('an endless loop on one line', async () => {
    const { last, variable, said } = await debug('int main() { unsigned n = 0;\n while (n != 1) n += 2; }');
    expect(said(last)).toMatchObject({
      headline: expect.stringContaining('endless loop'),
      detail: expect.stringContaining('Only the beginning'),
    });
    expect(Number(variable(last - 1, 'n').text) - Number(variable(last - 2, 'n').text)).toBe(2);
  });

  test('runaway recursion', async () => {
    const { last, read, run } = await debug(
      'int down(int n) {\n return down(n + 1); }\nint main() { return down(1); }',
    );
    const { frames } = read(last);
    expect([run.ending.kind, frames.length, frames[0].name]).toEqual(['stack-overflow', 12, 'main']);
    expect(frames.at(-1)!.variables[0].text).toBe(String(frames.at(-1)!.depth - 1));
    expect(structuredClone(run).recording.events).toHaveLength(run.recording.events.length);
  });
});

test('A program that carries on without a file ends as it does natively', async () => {
  const { run } = await debug(
    '#include <stdio.h>\nint main() { if (!fopen("best.txt", "r")) puts("None yet"); }',
  );
  expect(run.ending).toEqual({ kind: 'exited', code: 0 });
});

test('A program is taken for a game only if it looks like one', async () => {
  const guessing = 'int main() { int key = rand() % 100 + 7, most = 11; puts("You win"); }';
  expect([listing(), [{ name: 'a.c', text: guessing }]].map((files) => gameOf(CHECKERS, files))).toEqual([
    'dra',
    undefined,
  ]);
});

test.each(['dra', 'chicago'] as const)(
  'The %s skeleton builds with no warning, and does not pass',
  async (game) => {
    const files = await loadSkeleton(game);
    const { result } = await checkCode(await sharedToolchain(), CHECKERS, { name: '', files, notes: [] });
    expect(result).toMatchObject({ game, isRunnable: true, diagnostics: [], verdict: 'fail' });
  },
);
