import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { SITE } from '../../src/tasks/built.js';
import { filesIn, pagesIn, staticHost } from '../support/static-host.ts';
import { stepperOn } from './stepper.ts';

test.use({ serviceWorkers: 'allow' });

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const statusOf = (page: Page, url: string) => page.evaluate(async (at) => (await fetch(at)).status, url);

async function visitUntilSaved(page: Page, root: string, link = '') {
  await page.goto(root + link);
  await page.waitForFunction(
    (script) => navigator.serviceWorker.controller?.scriptURL === script,
    `${root}service-worker.js`,
  );
}

test('After one visit under a sub-path, every page and file works offline', async ({ page }) => {
  const host = await staticHost({ '/cs%201/dice/': SITE });
  const root = `${host.origin}/cs%201/dice/`;
  await visitUntilSaved(page, root, 'pig/');
  host.stop();

  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  const files = filesIn(SITE).filter((path) => !/^(compiler\/|\.|service-worker)|index\.html$/.test(path));
  expect(files.filter((path) => path.includes('/workers/'))).not.toEqual([]);
  const urls = files.map((path) => root + path);
  await page.evaluate((all) => Promise.all(all.map((url) => fetch(url).then(() => undefined))), urls);
  expect(pagesIn(SITE)).toEqual(expect.arrayContaining(['', 'dra/', 'check/']));
  for (const path of pagesIn(SITE)) {
    await page.goto(`${root}${path}?seed=23`);
    expect((await page.reload())?.status(), path).toBe(200);
    await expect(page.getByRole('navigation').first(), path).toBeVisible();
  }

  const stepper = stepperOn(page);
  await stepper.open(`${root}dra?seed=23&roll=1`);
  await stepper.expectState('keySet');
  await stepper.button('Share link').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  expect([...faults, ...host.missing]).toEqual([]);
});

test('Offline, the root opens without its slash, and any page as index.html', async ({ page }) => {
  const host = await staticHost({ '/dice/': SITE });
  const redirected = page.waitForResponse(`${host.origin}/dice`);
  await visitUntilSaved(page, `${host.origin}/dice/`, 'pig/');
  await redirected;
  host.stop();
  for (const path of ['dice', 'dice/index.html']) {
    await page.goto(`${host.origin}/${path}`);
    await expect(page.getByRole('link', { name: /Every DrA rule/ })).toBeVisible();
  }
  await stepperOn(page).open(`${host.origin}/dice/dra/index.html?seed=23&roll=1`);
  await stepperOn(page).expectState('keySet');
});

test('An update waits for the open page to close, and spares other caches', async ({ page, context }) => {
  const folder = mkdtempSync(join(tmpdir(), 'dicestep-update-'));
  cpSync(SITE, folder, { recursive: true, filter: (path) => path !== join(SITE, 'compiler') });
  mkdirSync(join(folder, 'compiler'));
  writeFileSync(join(folder, 'compiler/part.txt'), 'large');
  const host = await staticHost({ '/dice/other/': SITE, '/dice/': folder });
  const root = `${host.origin}/dice/`;
  try {
    await visitUntilSaved(page, `${root}other/`);
    await page.evaluate(() => caches.open('dicestep-compiler-1').then(() => undefined));
    const spared = await cacheNames(page);
    await visitUntilSaved(page, root, 'dra/?seed=23');
    expect(await statusOf(page, `${root}compiler/part.txt`)).toBe(200);
    await page.evaluate(() => (document.body.dataset.lesson = 'under way'));

    // The next build has a new home page and none of the old chunks.
    const worker = join(folder, 'service-worker.js');
    rmSync(join(folder, '_app'), { recursive: true });
    writeFileSync(join(folder, 'index.html'), '<title>Next build</title>');
    const next = 'self.SITE = { version: "next", paths: [""] };';
    writeFileSync(worker, readFileSync(worker, 'utf8').replace(/^.*/, next));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');

    await stepperOn(page).button('Share link').click();
    await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
    await expect(page.locator('body')).toHaveAttribute('data-lesson', 'under way');

    await page.close();
    const later = await context.newPage();
    await later.goto(`${root}other/`);
    await expect.poll(() => cacheNames(later)).toEqual([...spared, `dicestep-site ${root} next`]);
    await later.goto(root);
    await expect(later).toHaveTitle('Next build');
  } finally {
    host.stop();
    rmSync(folder, { recursive: true });
  }
});
