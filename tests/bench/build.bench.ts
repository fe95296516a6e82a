// Builds DrA's five files, with their variables. "The first answer" is all from reading the compiler's gzipped files to
// the verdict. "Warm" means that the compiler is loaded, but none of the five is built. Times are by the clock; all but
// the first are the best of three, taken in turn with g++.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkCode } from '../../src/lib/code-check/check-code.ts';
import { loadGame } from '../../src/lib/catalogue.ts';
import { fileText } from '../../src/lib/cpp/listing.ts';
import { DEFAULT_SETUP } from '../../src/lib/engine/setup.ts';
import { CHECKERS, sharedToolchain } from '../support/toolchain.ts';
import { report } from './report.ts';

async function seconds(action: () => unknown) {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

let files = (await loadGame('dra'))
  .listing(DEFAULT_SETUP)
  .files.map((file) => ({ name: file.name, text: fileText(file) }));
const folder = mkdtempSync(join(tmpdir(), 'dicestep-'));
for (const { name, text } of files) writeFileSync(join(folder, name), text);
const sources = files.map(({ name }) => name).filter((name) => name.endsWith('.cpp'));

const first = await seconds(async () =>
  checkCode(await sharedToolchain(), CHECKERS, { name: 'ours', files, notes: [] }),
);
const toolchain = await sharedToolchain();

async function afterEditing(edited: (name: string) => boolean) {
  files = files.map((file) => (edited(file.name) ? { ...file, text: `${file.text}// An edit.\n` } : file));
  const start = performance.now();
  let built = 0;
  const { result } = await checkCode(
    toolchain,
    CHECKERS,
    { name: 'ours', files, notes: [] },
    { onBuilt: () => (built = performance.now()) },
  );
  if (result.verdict !== 'pass') throw new Error(result.message);
  return { build: (built - start) / 1000, tests: (performance.now() - built) / 1000 };
}

const rounds = [];
for (let round = 0; round < 3; round++) {
  const native = await seconds(() => execFileSync('g++', sources, { cwd: folder }));
  const whole = await afterEditing(() => true);
  const rebuild = (await afterEditing((name) => name === 'Dice_game.cpp')).build;
  rounds.push({ native, ...whole, rebuild });
}
rmSync(folder, { recursive: true });

const best = (name: string) => Math.min(...rounds.map((round) => round[name]));
report('native g++', best('native'), { unit: 's' });
report('the first answer', first, { unit: 's' });
report('the first answer over native g++', first / best('native'), { unit: 'times', atMost: 10 });
report('a warm build over native g++', best('build') / best('native'), { unit: 'times', atMost: 2.5 });
report('a rebuild of Dice_game.cpp over native g++', best('rebuild') / best('native'), {
  unit: 'times',
  atMost: 1,
});
report('all the tests over a warm build', best('tests') / best('build'), { unit: 'times', under: 1 });
