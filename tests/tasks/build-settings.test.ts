import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../../src/tasks/run.js';

function build(args: string[], setting: string) {
  const env = { ...process.env, DICESTEP_HIDE_SOLUTIONS: setting };
  return spawnSync(process.execPath, ['src/tasks/build.js', ...args], { cwd: ROOT, env, encoding: 'utf8' });
}

test('A misspelt flag stops the build, which would otherwise show the solutions', () => {
  const { status, stderr } = build(['--hide-solution'], '');
  expect(status).toBe(1);
  expect(stderr).toMatch(/"--hide-solution" is not an option.*--hide-solutions/);
});

test('A setting other than 0 or 1 stops the build', () => {
  const { status, stderr } = build([], 'yes');
  expect(status).toBe(1);
  expect(stderr).toContain('DICESTEP_HIDE_SOLUTIONS is "yes". Use 1');
});
