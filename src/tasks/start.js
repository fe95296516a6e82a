import { pathToFileURL } from 'node:url';
import { CLI, ensureBuilt } from './built.js';
import { takeHideFlag, withKeptFlags } from './flags.js';

takeHideFlag();
ensureBuilt();
// The server runs in this process, so that whatever stops `npm start` stops it too.
process.argv = [process.argv[0], CLI, 'serve', ...withKeptFlags(process.argv.slice(2), process.env)];
await import(pathToFileURL(CLI).href);
