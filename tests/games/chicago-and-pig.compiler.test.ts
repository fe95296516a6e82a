import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { loadGame } from '../../src/lib/catalogue.ts';
import { checkCode } from '../../src/lib/code-check/check-code.ts';
import { runSpec } from '../../src/lib/code-check/run-spec.ts';
import { DEFAULT_SETUP, TIE_RULES } from '../../src/lib/engine/setup.ts';
import { pigMachine } from '../../src/lib/games/pig/machine.ts';
import { reasonToSkip } from '../support/compilers.js';
import chicago from '../fixtures/submissions/chicago/expected.json';
import pig from '../fixtures/submissions/pig/expected.json';
import { scratchFolder } from '../support/folders.ts';
import { compile, execute, filesOf, hostSetup } from '../support/native.ts';
import { CHECKERS, sharedToolchain } from '../support/toolchain.ts';

interface Expected {
  /** The folder that `edits` change, each replacing its first text with its second. */
  base?: string;
  edits?: string[][];
  verdict: string;
  mistakes: string[];
  failed: string[];
  passed?: string[];
  notes?: string[];
  mapping?: string;
  /** False if the language leaves its dice to the library. */
  portable?: boolean;
}

const fixtures = Object.entries<Record<string, Expected>>({ chicago, pig }).flatMap(([game, all]) =>
  Object.entries(all).map(([name, expected]) => ({ game, name, ...expected })),
);

function sourceOf(game: string, name: string) {
  const { base = name, edits = [] } = fixtures.find((one) => one.game === game && one.name === name)!;
  const folder = new URL(`../fixtures/submissions/${game}/${base}/`, import.meta.url);
  const files = readdirSync(folder).map((file) => ({
    name: file,
    text: readFileSync(new URL(file, folder), 'utf8'),
  }));
  for (const [from, to] of edits) {
    const file = files.find(({ text }) => text.includes(from))!;
    file.text = file.text.replace(from, to);
  }
  return files;
}

const examineFiles = async (files: { name: string; text: string }[]) =>
  checkCode(await sharedToolchain(), CHECKERS, { name: 'student', files, notes: [] });

const done = new Map<string, ReturnType<typeof checkCode>>();
function examined(game: string, name: string) {
  const key = `${game}/${name}`;
  if (!done.has(key)) done.set(key, examineFiles(sourceOf(game, name)));
  return done.get(key)!;
}

async function examineListing(game: 'chicago' | 'pig', setup = DEFAULT_SETUP) {
  const files = Object.entries(filesOf((await loadGame(game)).listing(setup)));
  return (await examineFiles(files.map(([name, text]) => ({ name, text })))).result;
}

test.each(fixtures)(
  'The $game submission $name gets the verdict $verdict, for the right reasons',
  async (expected) => {
    const { result } = await examined(expected.game, expected.name);
    const idsOf = (outcome: boolean) =>
      result.checks.filter(({ passed }) => passed === outcome).map(({ id }) => id);
    const { game, verdict, mistakes, failed } = expected;
    expect({ ...result, failed: idsOf(false) }, result.message).toMatchObject({
      game,
      verdict,
      mistakes,
      failed,
    });
    expect(idsOf(true)).toEqual(expect.arrayContaining(expected.passed ?? []));
    for (const note of expected.notes ?? [])
      expect(result.notes.map(({ message }) => message).join('\n')).toContain(note);
    if (verdict === 'pass') expect(result.causes).toEqual([]);
    if (expected.mapping) expect(result.dice.mapping).toBe(expected.mapping);
    for (const check of result.checks.filter(({ mistake }) => mistake))
      expect(check).toMatchObject({ run: expect.anything(), hint: expect.any(String) });
    const correct = (await examined(game, 'plain-c')).result;
    expect(result.checks.map(({ id }) => id)).toEqual(correct.checks.map(({ id }) => id));
  },
);

test('A failure’s run is the shortest that shows it', async () => {
  const { result, program } = await examined('chicago', 'score-on-miss');
  const { run, message } = result.checks.find(({ mistake }) => mistake)!;
  expect(message).toContain('With the dice 1 and 2, playerTurn(2) returns 2.');
  expect(run!.script!.faces).toEqual([1, 2]);
  expect(runSpec(program!, run!).ending).toEqual({ kind: 'returned', values: [2] });
});

test.each(TIE_RULES)(
  'Our Chicago listing passes when ties are "%s", and only its tie is noted',
  async (ties) => {
    const { verdict, notes } = await examineListing('chicago', { ...DEFAULT_SETUP, ties });
    const said = { one: 'Player One', two: 'Player Two', draw: 'a draw' }[ties];
    expect({ verdict, notes }).toMatchObject({
      verdict: 'pass',
      notes: [{ id: 'tie', message: expect.stringContaining(said) }],
    });
  },
);

test('Our Pig listing passes, on every edge of the machine', async () => {
  const { game, verdict, checks } = await examineListing('pig');
  expect({ game, verdict }).toEqual({ game: 'pig', verdict: 'pass' });
  expect(new Set(checks.flatMap(({ edges = [] }) => edges))).toEqual(
    new Set(pigMachine.graph.edges.map(({ id }) => id)),
  );
});

describe.skipIf(reasonToSkip('compiler'))('Built by g++,', () => {
  const CLOCK = `#include <stdlib.h>
#include <time.h>
extern "C" time_t __wrap_time(time_t*) { return atol(getenv("SEED")); }`;
  const INPUT: Record<string, string> = { chicago: '2\n', pig: `\n${'r\nr\nh\n'.repeat(60)}` };
  const portable = fixtures.filter(
    ({ verdict, portable, base }) => verdict === 'pass' && portable !== false && !base,
  );

  // Only the GNU linker can wrap time().
  test.runIf(process.platform === 'linux').each(portable)(
    'the $game submission $name prints what it prints here',
    async ({ game, name }) => {
      const folder = scratchFolder();
      const { rng } = hostSetup(folder);
      const files = Object.fromEntries(
        sourceOf(game, name).map((file) => [file.name.replace(/\.c$/, '.cpp'), file.text]),
      );
      const native = compile({ ...files, 'clock.cpp': CLOCK }, folder, ['g++', '-Wl,--wrap=time']).program;
      const { program } = await examined(game, name);
      for (const seed of [1, 42, 1798187000]) {
        vi.stubEnv('SEED', String(seed));
        expect(runSpec(program!, { seed, rng, input: [INPUT[game], ''] }).stdout).toBe(
          execute(native, [], INPUT[game]).stdout,
        );
      }
    },
  );
});
