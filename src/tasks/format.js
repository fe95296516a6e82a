import { ensureInstalled } from './installed.js';
import { prettierArguments, runTool } from './run.js';

ensureInstalled();
process.exitCode = runTool('prettier', prettierArguments('--write', process.argv.slice(2))) ? 0 : 1;
