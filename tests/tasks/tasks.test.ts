import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { usualPlaces } from '../support/browser.js';
import { matchesLock, nodeProblem } from '../../src/tasks/installed.js';
import { withKeptFlags } from '../../src/tasks/flags.js';
import { readJson, ROOT } from '../../src/tasks/run.js';
import { scratchFolder } from '../support/folders.ts';

const { packages } = readJson('package-lock.json');

test('The Nodes that are accepted are those that the bundler runs on', () => {
  const versions = ['18.20.8', '20.18.3', '20.19.0', '20.20.2', '21.7.3', '22.11.0', '22.12.0', '24.0.0'];
  expect(packages['node_modules/rolldown'].engines.node).toBe('^20.19.0 || >=22.12.0');
  expect(versions.filter((version) => !nodeProblem(version))).toEqual([
    '20.19.0',
    '20.20.2',
    '22.12.0',
    '24.0.0',
  ]);
  expect(nodeProblem('22.11.0')).toContain('22.12 or anything later, and this is 22.11.0');
});

test('Packages are installed again if the bundler’s native part was left out', () => {
  const without = (part: RegExp) => (folder) => (part.test(folder) ? undefined : packages[folder].version);
  expect(matchesLock(packages, without(/android/))).toBe(true);
  expect(matchesLock(packages, without(/@rolldown\/binding/))).toBe(false);
});

test('On Windows, Edge is looked for', () => {
  const places = usualPlaces({ platform: 'win32', env: { 'PROGRAMFILES(X86)': 'programs' } });
  expect(places).toContain(join('programs', 'Microsoft/Edge/Application/msedge.exe'));
});

test.each([
  [['8080'], { npm_config_port: 'true' }, '--port 8080'],
  [[], { npm_config_port: '8080' }, '--port 8080'],
  [['0.0.0.0', '8080'], { npm_config_port: 'true', npm_config_host: 'true' }, '--host 0.0.0.0 --port 8080'],
  [['8080', '0.0.0.0'], { npm_config_port: 'true', npm_config_host: 'true' }, '--port 8080 --host 0.0.0.0'],
  [['--port', '1'], { npm_config_port: '2' }, '--port 1'],
])('Flags that npm kept for itself are put back: %j with %j', (args, env, expected) => {
  expect(withKeptFlags(args, env).join(' ')).toBe(expected);
});

test.runIf(process.getuid?.() === 0 && existsSync('/etc/debian_version'))(
  'apt-get is announced before it is run',
  () => {
    const folder = scratchFolder();
    const standIn = `#!/bin/sh\necho "ran $1"\n/bin/ln -sf /bin/true "${folder}/chromium"\n`;
    writeFileSync(join(folder, 'apt-get'), standIn, { mode: 0o755 });
    const script = "await (await import('./tests/support/browser.js')).browserLaunchOptions()";
    const env = { PATH: folder, PLAYWRIGHT_BROWSERS_PATH: folder };
    const { stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
      cwd: ROOT,
      env,
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/installs the system package chromium with apt-get.*ran update.*ran install/s);
  },
);
