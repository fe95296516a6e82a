// Each fixture is the files of `base`, with those of its own folder (or of the folders in `over`) laid on top.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkCode } from '../../../src/lib/code-check/check-code.ts';
import { runSpec } from '../../../src/lib/code-check/run-spec.ts';
import { loadGame } from '../../../src/lib/catalogue.ts';
import { DEFAULT_SETUP } from '../../../src/lib/engine/setup.ts';
import { reasonToSkip } from '../../support/compilers.js';
import expected from '../../fixtures/submissions/dra/expected.json';
import { filesOf, hostSetup } from '../../support/native.ts';
import { CHECKERS, sharedToolchain } from '../../support/toolchain.ts';

interface Fixture {
  name: string;
  over?: string[];
  verdict: string;
  mistakes: string[];
  failed?: string[];
  allTested?: boolean;
  mapping?: string;
  spares?: boolean;
  note?: string;
}

const FOLDER = join(import.meta.dirname, '../../fixtures/submissions/dra');
const fixtures: Fixture[] = Object.entries(expected).map(([name, rest]) => ({ name, ...rest }));

function pathsOf({ name, over = [name] }: Pick<Fixture, 'name' | 'over'>): Record<string, string> {
  return Object.fromEntries(
    ['base', ...over].flatMap((folder) =>
      readdirSync(join(FOLDER, folder)).map((file) => [file, join(FOLDER, folder, file)]),
    ),
  );
}

const textsOf = (fixture: Pick<Fixture, 'name' | 'over'>) =>
  Object.fromEntries(
    Object.entries(pathsOf(fixture)).map(([name, path]) => [name, readFileSync(path, 'utf8')]),
  );

async function examineTexts(texts: Record<string, string>) {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text }));
  return checkCode(await sharedToolchain(), CHECKERS, { name: 'student', files, notes: [] });
}

const examined = new Map<string, ReturnType<typeof examineTexts>>();
function examineFixture(fixture: Pick<Fixture, 'name' | 'over'>) {
  if (!examined.has(fixture.name)) examined.set(fixture.name, examineTexts(textsOf(fixture)));
  return examined.get(fixture.name)!;
}

test.each(fixtures)('$name gets the verdict $verdict, with the mistakes $mistakes', async (fixture) => {
  const { result } = await examineFixture(fixture);
  const failed = result.checks.filter(({ passed }) => passed === false);
  expect(result, result.message).toMatchObject({
    game: 'dra',
    verdict: fixture.verdict,
    mistakes: fixture.mistakes,
  });
  expect(failed.filter(({ hint }) => !hint)).toEqual([]);
  if (fixture.failed) expect(failed.map(({ id }) => id)).toEqual(fixture.failed);
  if (fixture.allTested) expect(result.checks.filter(({ passed }) => passed === null)).toEqual([]);
  if (fixture.mapping) expect(result.dice.mapping).toBe(fixture.mapping);
  if (fixture.verdict === 'pass')
    expect([result.dice.spares.length > 0, result.causes]).toEqual([fixture.spares ?? false, []]);
  if (fixture.note) expect(result.notes.map(({ id }) => id)).toContain(fixture.note);
  if (fixture.verdict === 'pass' && fixture.note !== 'unscripted')
    expect(result.notes.map(({ id }) => id)).not.toContain('unscripted');
});

test('a failure gives the shortest dice that show it, and they can be run again', async () => {
  const { result, program } = await examineFixture({ name: 'first-roll-rules-in-loop' });
  const check = result.checks.find(({ passed }) => passed === false)!;
  expect(check).toMatchObject({ edges: ['other'], run: { script: { faces: [1, 3, 6, 5] } } });
  expect(check.message).toContain('1+3, 6+5');
  expect(runSpec(program!, check.run!).stdout).toMatch(/= 11\nYou win!\n$/);
});

test.each([
  [undefined, 'pass', []],
  ['bad-face', 'fail', ['face-out-of-range']],
  ['reseed', 'fail', ['reseed-every-roll']],
])('our own listing with the scenario %s gets the verdict %s', async (scenario, verdict, mistakes) => {
  const { result } = await examineTexts(
    filesOf((await loadGame('dra')).listing({ ...DEFAULT_SETUP, scenario })),
  );
  expect(result, result.message).toMatchObject({ verdict, mistakes });
});

test('a file name in the wrong case is a note, and a class left in its header fails', async () => {
  const { 'Dice_game.cpp': main, ...rest } = textsOf({ name: 'base' });
  const { result: renamed } = await examineTexts({ ...rest, 'Dice_Game.cpp': main });
  expect(renamed).toMatchObject({ verdict: 'pass', notes: [{ id: 'file-name-case' }] });

  const { result: unsplit } = await examineTexts({
    ...rest,
    'Die.cpp': '',
    'Dice_game.cpp': main + rest['Die.cpp'],
  });
  expect(unsplit.checks.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual(['five-files']);
});

describe.skipIf(reasonToSkip('compiler'))('beside native g++', () => {
  // Shared by these tests, so that each file is compiled once.
  let folder: string;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'dicestep-'));
    return () => rmSync(folder, { recursive: true, force: true });
  });
  const CLOCK = '#include <stdlib.h>\nextern "C" long __wrap_time(long*) { return atol(getenv("NOW")); }\n';
  const objects = new Map<string, string>();
  const gpp = (...args: string[]) =>
    expect(spawnSync('g++', args, { encoding: 'utf8' })).toMatchObject({ status: 0 });

  function objectFor(path: string): string {
    if (!objects.has(path)) {
      objects.set(path, join(folder, `${objects.size}.o`));
      gpp('-c', path, '-I', join(FOLDER, 'base'), '-o', objects.get(path)!);
    }
    return objects.get(path)!;
  }

  // --wrap is GNU ld's.
  test.runIf(process.platform === 'linux').each(fixtures.filter(({ verdict }) => verdict === 'pass'))(
    '$name prints the same on the same seeds',
    async (fixture) => {
      const [clock, native] = [join(folder, 'clock.cpp'), join(folder, 'game')];
      writeFileSync(clock, CLOCK);
      const sources = [clock, ...Object.values(pathsOf(fixture)).filter((path) => path.endsWith('.cpp'))];
      gpp(...sources.map(objectFor), '-Wl,--wrap=time', '-o', native);
      const { program } = await examineFixture(fixture);
      for (const seed of [1, 2, 3, 23, 517, 1_700_000_000]) {
        const { stdout, stderr } = spawnSync(native, {
          env: { NOW: String(seed) },
          input: '\n',
          encoding: 'utf8',
        });
        const here = runSpec(program!, { seed, time: seed, rng: hostSetup(folder).rng, input: ['\n'] });
        expect(here).toMatchObject({ stdout, stderr });
      }
    },
  );
});
