// `npm run bench` runs every tests/bench/NAME.bench.ts in turn; `npm run bench -- NAME…` runs those named.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt, ensureSynced } from '../../src/tasks/built.js';
import { AS_PROGRESS, fail, ROOT, run, runTool } from '../../src/tasks/run.js';

const SUFFIX = '.bench.ts';

/**
 * Bundling first means that the code is timed as it ships, and not through a module loader.
 * @param {string} name
 * @returns {boolean} whether it met its targets
 */
function runBenchmark(name) {
  console.log(`\n== ${name} ==`);
  const build = ['build', '--mode', 'bench', '--ssr', `tests/bench/${name}${SUFFIX}`, '--logLevel', 'warn'];
  return runTool('vite', build, AS_PROGRESS) && run(process.execPath, [`dist/bench/${name}.bench.js`]);
}

const known = readdirSync(join(ROOT, 'tests/bench'))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !known.includes(name));
if (unknown !== undefined) fail(`"${unknown}" is not a benchmark. Use one of: ${known.join(', ')}.`);

ensureSynced();
ensureBuilt();
const failed = (chosen.length > 0 ? chosen : known).filter((name) => !runBenchmark(name));
if (failed.length > 0) fail(`\nMissed a target or failed: ${failed.join(', ')}.`);
