// Puts one-line faults into correct programs, and counts how often the check fails and names the line.
// g++ says which faults change what a program does. The styles in `unseen` played no part in building the cause finder.
import { readdirSync, readFileSync } from 'node:fs';
import { checkCode } from '../../src/lib/code-check/check-code.ts';
import type { SourceText } from '../../src/lib/cpp/syntax.ts';
import { CHECKERS, sharedToolchain } from '../support/toolchain.ts';
import { faultsIn, nativeBehaviour } from './faults.ts';
import { report } from './report.ts';

const FAULTS_EACH = 26;
const STYLES = new URL('../../tests/fixtures/styles/', import.meta.url);
/** Faults that change the output and break no rule, by style, with why. */
const HARMLESS: Record<string, Record<string, string>> = JSON.parse(
  readFileSync(new URL('harmless.json', STYLES), 'utf8'),
);
const toolchain = await sharedToolchain();

async function checked(files: SourceText[], game: string) {
  const start = performance.now();
  let built = start;
  const submission = { name: 'student', files, notes: [] };
  const { result } = await checkCode(toolchain, CHECKERS, submission, {
    game,
    onBuilt: () => (built = performance.now()),
  });
  return { ...result, build: built - start, tests: performance.now() - built };
}

const outcomes: { set: string; game: string; fails: boolean; rank: number; tests: number; build: number }[] =
  [];
let harmless = 0;
for (const set of ['seen', 'unseen'])
  for (const style of readdirSync(new URL(set, STYLES))) {
    const [folder, game] = [new URL(`${set}/${style}/`, STYLES), style.split('-')[0]];
    const files = readdirSync(folder).map((name) => ({
      name,
      text: readFileSync(new URL(name, folder), 'utf8'),
    }));
    const right = await checked(files, game);
    if (right.verdict !== 'pass' || right.causes.length > 0)
      throw new Error(`${style} is right, but: ${right.message}`);
    const { build } = await checked(
      files.map((file) => ({ ...file, text: `${file.text}\n` })),
      game,
    );
    const behaviour = nativeBehaviour(files);
    let made = 0;
    for (const fault of faultsIn(files)) {
      if (made === FAULTS_EACH) break;
      if (['', behaviour].includes(nativeBehaviour(fault.files))) continue;
      const where = `${fault.file}:${fault.lines[0]}: ${fault.code}`;
      if (HARMLESS[style]?.[where] && ++harmless) continue;
      const { verdict, causes, tests } = await checked(fault.files, game);
      const rank = causes.findIndex(({ file, line }) => file === fault.file && fault.lines.includes(line));
      outcomes.push({ set, game, fails: verdict === 'fail', rank, tests, build });
      made++;
      const named = causes.map(({ line }) => line).join(' ') || 'no cause';
      if (rank !== 0) console.log(`      ${style} (${fault.kind}) ${where} | ${verdict}, ${named}`);
    }
  }

const share = (some: typeof outcomes, holds: (one: (typeof outcomes)[number]) => boolean) =>
  (100 * some.filter(holds).length) / some.length;
const total = (some: typeof outcomes, field: 'tests' | 'build') =>
  some.reduce((sum, one) => sum + one[field], 0);
report('faults that break a rule', outcomes.length, { atLeast: 200 });
report('faults that change the output and break none', harmless);
for (const [name, some] of Object.entries({
  'all styles': outcomes,
  'unseen styles': outcomes.filter(({ set }) => set === 'unseen'),
})) {
  const isHeld = some === outcomes;
  report(
    `${name}: the check fails`,
    share(some, ({ fails }) => fails),
    { unit: '%', atLeast: isHeld ? 100 : undefined },
  );
  report(
    `${name}: the line is first`,
    share(some, ({ rank }) => rank === 0),
    { unit: '%', atLeast: isHeld ? 85 : undefined },
  );
  report(
    `${name}: the line is among the three`,
    share(some, ({ rank }) => rank >= 0),
    { unit: '%', atLeast: isHeld ? 95 : undefined },
  );
}
report('checks and causes over a warm build', total(outcomes, 'tests') / total(outcomes, 'build'), {
  unit: 'times',
  under: 1,
});
for (const game of new Set(outcomes.map(({ game }) => game))) {
  const some = outcomes.filter((one) => one.game === game);
  report(`the same for ${game} alone`, total(some, 'tests') / total(some, 'build'), { unit: 'times' });
}
