// `npm test` runs every stage; `npm test -- STAGE [ARGS…]` runs one, handing ARGS to its tool.
import { findFirefox } from './support/browser.js';
import { ensureBuilt, ensureSynced } from '../src/tasks/built.js';
import { reasonsToSkip } from './support/compilers.js';
import { runPrettier } from '../src/tasks/prettier.js';
import { fail, runTool } from '../src/tasks/run.js';

/** @type {Record<string, (args: string[]) => boolean>} */
const STAGES = {
  lint: (args) => runTool('eslint', ['--max-warnings=0', ...args]),
  format: (args) => runPrettier('--check', args),
  types: (args) => runTool('svelte-check', ['--tsconfig', 'tsconfig.json', '--fail-on-warnings', ...args]),
  vitest: (args) => runTool('vitest', ['run', ...args]),
  browser: (args) => runTool('playwright', ['test', '--config', 'tests/playwright.config.ts', ...args]),
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !Object.hasOwn(STAGES, chosen))
  fail(`"${chosen}" is not a stage of the tests. Use one of: ${Object.keys(STAGES).join(', ')}.`);
const stages = chosen === undefined ? Object.keys(STAGES) : [chosen];

// The tests read the full listings, and make their own build without them.
delete process.env.DICESTEP_HIDE_SOLUTIONS;
ensureSynced();
if (stages.includes('vitest') || stages.includes('browser')) ensureBuilt();

const failed = stages.filter((stage) => {
  console.error(`\n== ${stage} ==`);
  return !STAGES[stage](args);
});

console.error();
if (stages.includes('vitest')) for (const reason of reasonsToSkip()) console.error(reason);
if (stages.includes('browser') && !findFirefox())
  console.error('SKIPPED for want of Firefox: a game and both checkers in that browser (tests/firefox).');
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}. Run one stage with: npm test -- ${failed[0]}`);
console.error(`Passed: ${stages.join(', ')}.`);
