const FLAGS = { port: /^\d+$/, host: /[^\d]/ };

/**
 * PowerShell drops the `--` in `npm start -- --port 8080`. npm then keeps the flag for itself, hands it on as a
 * setting, and leaves its value among the arguments. This puts them together again.
 * @param {readonly string[]} args
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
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
