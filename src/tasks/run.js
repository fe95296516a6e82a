// Tasks run on a fresh clone, so their top-level imports are Node's own modules and each other.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** Shows a command's output as progress, keeping standard output for results such as `npm pack --json`. */
export const AS_PROGRESS = /** @type {Options} */ ({ stdio: ['ignore', 2, 2] });

/** @type {(message: string) => never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {(fromRoot: string) => unknown} */
export const readJson = (fromRoot) => JSON.parse(readFileSync(join(ROOT, fromRoot), 'utf8'));

/** @type {(command: string, args: readonly string[], options?: Options) => boolean} Whether it succeeded. */
export function run(command, args, options = {}) {
  const { status, signal, error } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (signal === 'SIGINT') process.exit(130);
  return status === 0;
}

const PACKAGE_OF = new Map([
  ['playwright', '@playwright/test'],
  ['svelte-kit', '@sveltejs/kit'],
]);

/**
 * An installed tool is run through Node itself, since on Windows node_modules/.bin needs a shell.
 * @type {(tool: string) => string}
 */
export function scriptOf(tool) {
  const folder = join('node_modules', PACKAGE_OF.get(tool) ?? tool);
  const { bin } = /** @type {{ bin: string | Record<string, string> }} */ (
    readJson(join(folder, 'package.json'))
  );
  return join(ROOT, folder, typeof bin === 'string' ? bin : bin[tool]);
}

/** @type {typeof run} */
export const runTool = (tool, args, options) => run(process.execPath, [scriptOf(tool), ...args], options);
