import { spawnSync } from 'node:child_process';

/**
 * On macOS, `g++` is clang under another name, with other warnings and another C++ library.
 * @param {string} command
 * @returns {boolean}
 */
function isGnu(command) {
  return (
    spawnSync(command, ['--version'], { encoding: 'utf8' }).stdout?.includes('Free Software Foundation') ??
    false
  );
}

/** @returns {boolean} whether a missing tool must fail its tests, and not skip them */
export function isInCi() {
  return !['', '0', 'false'].includes(process.env.CI ?? '');
}

/** The tests that need more than Node and a browser. */
const NEEDS = {
  compiler: { tools: ['g++', 'gcc'], tests: "the listings' output, exit status and warnings against g++" },
  debugger: { tools: ['g++', 'gdb'], tests: 'stacks, catch lines and variables against gdb' },
};

/** @typedef {keyof typeof NEEDS} Need */

/**
 * @param {Need} need
 * @returns {string | undefined} a sentence on what is skipped and why, if anything is
 */
export function reasonToSkip(need) {
  const { tools, tests } = NEEDS[need];
  const missing = isInCi() ? [] : tools.filter((tool) => !isGnu(tool));
  return missing.length > 0 ? `SKIPPED for want of GNU ${missing.join(' and ')}: ${tests}.` : undefined;
}

/** @returns {string[]} */
export function reasonsToSkip() {
  return /** @type {Need[]} */ (Object.keys(NEEDS)).flatMap((need) => reasonToSkip(need) ?? []);
}
