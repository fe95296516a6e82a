import { ensureBuilt } from './built.js';
import { HIDE_FLAG, hidesSolutions, takeHideFlag } from './flags.js';
import { fail } from './run.js';

takeHideFlag();
const [unknown] = process.argv.slice(2);
if (unknown !== undefined) fail(`"${unknown}" is not an option of the build. The only one is ${HIDE_FLAG}.`);
ensureBuilt();
if (hidesSolutions()) console.error('dist/site is ready, with the solutions hidden.');
