import { fail } from './run.js';

export const HIDE_FLAG = '--hide-solutions';

/**
 * A value that is not understood stops the build, since a guess could publish the solutions.
 * @returns {boolean}
 */
export function hidesSolutions() {
  const value = process.env.DICESTEP_HIDE_SOLUTIONS ?? '';
  if (!['', '0', '1'].includes(value))
    fail(`DICESTEP_HIDE_SOLUTIONS is "${value}". Use 1 to hide the solutions, or 0 to show them.`);
  return value === '1';
}

/** Moves the flag from the arguments to the environment, where the build looks for it. */
export function takeHideFlag() {
  // npm keeps the flag for itself unless `--` comes first, and passes it on like this.
  if (process.argv.includes(HIDE_FLAG) || process.env.npm_config_hide_solutions === 'true')
    process.env.DICESTEP_HIDE_SOLUTIONS = '1';
  process.argv = process.argv.filter((argument) => argument !== HIDE_FLAG);
}

const FLAGS = { port: /^\d+$/, host: /[^\d]/ };

/**
 * PowerShell drops the `--` in `npm start -- --port 8080`. npm then keeps the flag for itself, hands it on as a
 * setting, and leaves its value among the arguments. This puts them together again.
 * @type {(args: readonly string[], env: NodeJS.ProcessEnv) => string[]}
 */
export function withKeptFlags(args, env) {
  return Object.entries(FLAGS).reduce(
    (all, [name, valuePattern]) => {
      const [flag, kept] = [`--${name}`, env[`npm_config_${name}`]];
      if (!kept || all.includes(flag)) return all;
      if (kept !== 'true') return [...all, flag, kept];
      const at = all.findIndex((arg, i) => valuePattern.test(arg) && !`${all[i - 1]} ${arg}`.includes('--'));
      return all.toSpliced(at < 0 ? all.length : at, 0, flag);
    },
    [...args],
  );
}
