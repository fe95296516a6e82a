// Tasks run on a fresh clone, so their top-level imports are Node's own modules and each other.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** Shows a command's output as progress, keeping standard output for results such as `npm pack --json`. */
export const AS_PROGRESS = /** @type {Options} */ ({ stdio: ['ignore', 2, 2] });

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string} path from the project's root
 * @returns {unknown}
 */
export function readJson(path) {
  return JSON.parse(readFileSync(join(ROOT, path), 'utf8'));
}

/**
 * @param {string} command
 * @param {readonly string[]} args
 * @param {Options} [options]
 * @returns {boolean} whether it succeeded
 */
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
 * @param {string} tool
 * @returns {string} its script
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

/** @type {(action: '--check' | '--write', paths: readonly string[]) => string[]} */
export function prettierArguments(action, paths) {
  const patterns = [...(paths.length > 0 ? paths : ['.']), '!tests/fixtures/**'];
  return [action, '--ignore-unknown', '--log-level=warn', ...patterns];
}
