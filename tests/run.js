// `npm test` runs every stage; `npm test -- STAGE [ARGS…]` runs one, handing ARGS to its tool.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ensureBuilt, ensureSynced } from '../src/tasks/built.js';
import { fail, ROOT, runTool, scriptOf } from '../src/tasks/run.js';
import { findFirefox } from './support/browser.js';
import { reasonsToSkip } from './support/compilers.js';

const vitest =
  (...options) =>
  (args) => ['vitest', 'run', ...options, ...args];

/** Each stage's tool and its arguments. */
const STAGES = {
  lint: (args) => ['eslint', '--max-warnings=0', ...args],
  format: (args) => [
    ...['prettier', '--ignore-unknown', '--log-level=warn'],
    ...(args.includes('--write') ? args : ['--check', ...args]),
    ...(args.every((arg) => arg.startsWith('-')) ? ['.'] : []),
    '!tests/fixtures/**',
  ],
  types: (args) => ['svelte-check', '--tsconfig', 'tsconfig.json', '--fail-on-warnings', ...args],
  fast: vitest('--project=fast', '--maxWorkers=100%'),
  // One process, so that the compiler is loaded and warmed once.
  compiler: vitest('--project=compiler', '--maxWorkers=1'),
  system: vitest('--project=system'),
  vitest: vitest(),
  browser: (args) => ['playwright', 'test', '--config', 'tests/playwright.config.ts', ...args],
};

/** The lists of one round run side by side. Browser tests wait on real time, so they have the machine alone. */
const ROUNDS = [
  [
    ['compiler', 'format'],
    ['lint', 'types', 'fast', 'system'],
  ],
  [['browser']],
];

const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !Object.hasOwn(STAGES, chosen))
  fail(`"${chosen}" is not a stage of the tests. Use one of: ${Object.keys(STAGES).join(', ')}.`);
const stages = chosen === undefined ? ROUNDS.flat(2) : [chosen];
const runsAny = (...some) => some.some((stage) => stages.includes(stage));
const failed = [];

/** Holds each stage's output back until it ends, so that two are never mixed. */
async function runInTurn(list) {
  for (const stage of list) {
    const [tool, ...options] = STAGES[stage]([]);
    const started = Date.now();
    const child = spawn(process.execPath, [scriptOf(tool), ...options], { cwd: ROOT });
    const output = [];
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
    const [status] = await once(child, 'close');
    console.log(`\n== ${stage}: ${Math.round((Date.now() - started) / 1000)} s ==\n${Buffer.concat(output)}`);
    if (status !== 0) failed.push(stage);
  }
}

function runAlone(stage) {
  console.error(`\n== ${stage} ==`);
  const [tool, ...options] = STAGES[stage](args);
  if (!runTool(tool, options)) failed.push(stage);
}

// The tests read the full listings, and make their own build without them.
delete process.env.DICESTEP_HIDE_SOLUTIONS;
ensureSynced();
if (runsAny('system', 'vitest', 'browser')) ensureBuilt();

if (chosen !== undefined) runAlone(chosen);
else
  for (const lists of ROUNDS)
    if (lists.length === 1) lists[0].forEach(runAlone);
    else {
      console.error(`Running ${lists.flat().join(', ')}. Each is shown when it ends.`);
      await Promise.all(lists.map(runInTurn));
    }

console.error();
if (runsAny('compiler', 'system', 'vitest')) for (const reason of reasonsToSkip()) console.error(reason);
if (runsAny('browser') && !findFirefox())
  console.error('SKIPPED for want of Firefox: a game and both checkers in that browser.');
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}. Run one stage with: npm test -- ${failed[0]}`);
console.error(`Passed: ${stages.join(', ')}.`);
