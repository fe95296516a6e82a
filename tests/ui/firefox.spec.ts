// Playwright needs a Firefox of its own making, so Puppeteer drives the ordinary one, over WebDriver BiDi.
import { expect, test } from '@playwright/test';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { findFirefox } from '../support/browser.js';
import { dicestep } from '../support/cli.ts';
import { listingFiles } from '../support/listing-files.ts';

let browser: Browser;
let tab: Page;

test.describe.configure({ timeout: 400_000 });
test.beforeAll(async () => {
  browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1280, height: 720 },
  });
});
test.afterAll(() => browser.close());
test.beforeEach(async () => void (tab = await browser.newPage()));

const click = (text: string) => tab.locator(`button::-p-text(${text})`).click();
const textOf = (selector: string) =>
  expect.poll(() => tab.evaluate((one) => document.querySelector(one)?.textContent ?? '', selector), {
    timeout: 100_000,
  });

async function fill(selector: string, text: string) {
  await tab.locator(selector).click();
  await tab.evaluate((typed) => document.execCommand('insertText', false, typed), text);
}

test('A game is stepped after a pick from a menu, and its keys leave the menu alone', async ({ baseURL }) => {
  const platform = 'select[aria-label="Platform"]';
  await tab.goto(`${baseURL}dra/?seed=42`);
  for (const key of [' ', 'End', 'l'] as const) {
    await tab.waitForSelector(platform);
    await tab.focus(platform);
    await tab.select(platform, 'msvc');
    await tab.keyboard.press(key);
    if (key !== 'l') await textOf('[data-testid="output"]').toBe('Rolled 2 + 5 = 7\nYou win!\n');
    expect(await tab.$eval(platform, ({ value }) => value)).toBe('msvc');
  }
  await textOf('[aria-label="Step size"] [aria-pressed="true"]').toContain('by line');
});

test('A championship’s output is checked and replayed', async ({ baseURL }) => {
  await tab.goto(`${baseURL}check/`);
  await fill('textarea', dicestep('run', 'chicago', '--seed', '23', '--games', '9').stdout);
  await textOf('[data-testid="verdict"]').toContain('Follows the rules');
  await click('Replay on the diagram');
  await textOf('dialog').toContain('Player One wins, 18 to 9.');
});

test('Code is checked, and a call through a null pointer is named', async ({ baseURL }) => {
  await tab.goto(`${baseURL}check/`);
  await tab.waitForNetworkIdle();
  await click('My code');
  await tab.waitForSelector('label::-p-text(Or paste your code)');
  await fill('textarea', String(listingFiles('chicago')[0].buffer));
  await click('Use this code');
  await click('Download the compiler');
  await textOf('[data-testid="verdict"]').toContain('Passes');

  await tab.locator('.cm-line::-p-text(int face)').click();
  await tab.keyboard.press('Home');
  await tab.keyboard.type('int (*nothing)(void) = 0; nothing(); ');
  await click('Check my changes');
  await textOf('[data-testid="verdict"]').toContain('called a function through a bad pointer');
});
