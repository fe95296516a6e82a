import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from '../../src/tasks/run.js';
import { scratchFolder } from '../support/folders.ts';
import { startServer } from '../support/server.ts';

const TEN_MINUTES = 600_000;
const NOT_IN_A_CLONE = ['.git', '.svelte-kit', 'dist', 'node_modules', 'test-results'];

/** As in a user's shell: without the settings and tools that `npm test` and Vitest hand down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_ENV|GIT_)/.test(name),
  ),
);

function shell(command: string, cwd: string, settings = env) {
  const quick = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };
  return execSync(command, { cwd, env: { ...settings, ...quick }, encoding: 'utf8', stdio: 'pipe' });
}

/** The working tree as a fresh clone would have it, so that building it leaves this one's dist/ alone. */
function freshCopy() {
  const copy = scratchFolder();
  for (const name of readdirSync(ROOT))
    if (!NOT_IN_A_CLONE.includes(name)) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  return copy;
}

async function expectInstallToServe(spec: string) {
  const home = join(scratchFolder(), 'class');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  shell(`npm install "${spec}"`, home);
  const installed = join(home, 'node_modules');
  expect(readdirSync(installed).filter((name) => !name.startsWith('.'))).toEqual(['dicestep']);
  expect(existsSync(join(installed, 'dicestep', 'LICENSE'))).toBe(true);
  expect(shell('npx --no dicestep dice --seed 23 --count 4', home)).toBe('3 1 3 5\n');

  const { url, stop } = await startServer('npx --no -- dicestep --port 0', [], {
    cwd: home,
    env,
    shell: true,
  });
  onTestFinished(stop);
  const page = await (await fetch(`${url}dra/`)).text();
  const [script] = /_app\/immutable\/[\w./-]+\.js/.exec(page)!;
  expect((await fetch(url + script)).status).toBe(200);
  return home;
}

it(
  'Installed from the file that npm pack makes of a fresh clone, npx dicestep serves the site and tests a program',
  async () => {
    const copy = freshCopy();
    // Packed with the solutions hidden, so that one more build shows what happens when they come back.
    const hidden = { ...env, DICESTEP_HIDE_SOLUTIONS: '1' };
    const [{ filename }] = JSON.parse(shell('npm pack --json', copy, hidden));
    const again = spawnSync(process.execPath, ['src/tasks/build.js'], {
      cwd: copy,
      env: hidden,
      encoding: 'utf8',
    });
    expect(again, 'nothing is installed or built twice').toMatchObject({
      status: 0,
      stderr: 'dist/site is ready, with the solutions hidden.\n',
    });
    const home = await expectInstallToServe(join(copy, filename));
    shell('npx --no dicestep source chicago --out chicago', home);
    const rows = JSON.parse(shell('npx --no -- dicestep test chicago --json', home));
    expect(rows).toMatchObject([{ path: 'chicago', game: 'chicago', verdict: 'pass' }]);

    expect(shell('npm run build 2>&1', copy)).toContain('now SHOWS the solutions, which its last build hid');
  },
  TEN_MINUTES,
);

it(
  'Installed from a local git URL, npx dicestep serves the site',
  async () => {
    const copy = freshCopy();
    const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
    for (const command of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'Copy']])
      execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...command], {
        cwd: copy,
        env,
        stdio: 'pipe',
      });
    await expectInstallToServe(`git+${pathToFileURL(copy).href}`);
  },
  TEN_MINUTES,
);
