import { defineConfig } from '@playwright/test';
import { browserLaunchOptions, findFirefox, findHeadlessShell } from './support/browser.js';
import { CLI } from '../src/tasks/built.js';
import { isInCi } from './support/compilers.js';
import { freePort } from './support/ports.ts';

// Each worker reads this file again, and inherits these choices through its environment.
const port = (process.env.DICESTEP_TEST_PORT ||= String(await freePort()));
process.env.DICESTEP_BROWSER ||= findHeadlessShell() ?? '';
const launchOptions = await browserLaunchOptions();
process.env.DICESTEP_BROWSER = launchOptions.executablePath;

const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'ui',
  outputDir: '../test-results',
  forbidOnly: Boolean(process.env.CI),
  workers: '100%',
  timeout: 60_000,
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    screenshot: 'only-on-failure',
    // Tests reuse contexts, so a saved site would outlive its test.
    serviceWorkers: 'block',
  },
  projects: [
    // Firefox's tests are slow, and at the end they would leave a core idle.
    ...(findFirefox() || isInCi() ? [{ name: 'firefox', testMatch: 'firefox.spec.ts' }] : []),
    { name: 'chromium', testIgnore: 'firefox.spec.ts', use: { launchOptions } },
  ],
  webServer: { command: `"${process.execPath}" "${CLI}" serve --port ${port}`, url: baseURL },
});
