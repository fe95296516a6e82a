import { expect, test, type Page } from '@playwright/test';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { spawnSync } from 'node:child_process';
import { reasonToSkip } from '../support/compilers.js';
import { listingFiles } from '../support/listing-files.ts';
import {
  asksBeforeClosing,
  BUILT,
  drop,
  editor,
  expectAxeToFindNothing,
  file,
  fileTabs,
  HELLO,
  press,
  rewrite,
  stepUntil,
  verdict,
} from './workspace.ts';

test.use({ actionTimeout: 15_000 });

const cachedFiles = (page: Page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((key) => key.startsWith('dicestep-compiler'));
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

test('dropped files are built, edited, stepped to a throw and its catch, and kept', async ({ page }) => {
  test.setTimeout(400_000);
  const files = listingFiles('dra');
  const main = String(files.find(({ name }) => name === 'Dice_game.cpp')!.buffer);
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('/compiler/') && fetched.push(request.url()));
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(page, files);
  await expect(fileTabs(page)).toHaveCount(5);
  expect(fetched).toEqual([]);
  await press(page, /Download the compiler \(\d+ MB\)/);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass', BUILT);

  await rewrite(page, main.replace('int failures = 0;', 'int failures = 0'));
  await expect(page.getByText('Out of date')).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'compile-error', BUILT);
  await page.getByRole('button', { name: 'Dice_game.cpp, line' }).first().click();
  await expect(page.locator('.cm-activeLine .cm-lintRange-error').first()).toBeVisible();
  await expect(page.locator('.cm-activeLine')).toContainText('int failures = 0');

  await rewrite(page, main.replace(/if \(sum == 7\)(\s+)return true/, 'if (sum == 7)$1return false'));
  await page.keyboard.press('Control+Enter');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'fail', BUILT);
  await expect(verdict(page).getByRole('img', { name: /^Roll \d/ })).toHaveCount(2);
  await expect(page.locator('[data-edge="sevenWins"]')).toContainText('✗');
  await expectAxeToFindNothing(page);

  await press(page, 'Step through this run');
  await press(page, 'Go to where it stops following the rules');
  await expect(page.locator('[data-line][aria-current]')).toContainText('You lose.');

  await drop(page, listingFiles('dra', '--scenario', 'no-dice'));
  await press(page, 'Replace all my files');
  await expect(verdict(page)).toBeVisible(BUILT);
  await press(page, 'Step');
  await press(page, 'Next throw');
  await expect(page.locator('[data-line][aria-current]')).toContainText('throw logic_error');
  await stepUntil(page, 'ArrowRight', 'catch (const exception& e)');
  await page.keyboard.press('End');
  await expect(page.getByTestId('output')).toContainText('Game abandoned: there are no dice');
  await press(page, 'Check');

  await press(page, 'Undo');
  const downloads = fetched.length;
  await page.reload();
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'fail', BUILT);
  await expect(verdict(page).getByRole('img', { name: /^Roll \d/ })).toHaveCount(2);
  expect(fetched).toHaveLength(downloads);
  expect(page.url()).toMatch(/code\/$/);
});

test('a cut or damaged download is not kept, and can be retried', async ({ page }) => {
  test.setTimeout(200_000);
  const spoilers = [(body: Buffer) => body.subarray(0, 20), (body: Buffer) => Buffer.alloc(body.length)];
  await page.route('**/llvm.core2.wasm.bin', async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: spoilers.shift()?.(body) ?? body });
  });
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(page, [file('hello.c', HELLO.replace('0;', '0'))]);
  await press(page, /Download the compiler/);
  for (const heading of ['did not download', 'would not start']) {
    await expect(page.getByRole('heading', { name: heading })).toBeVisible(BUILT);
    expect(await cachedFiles(page)).toBe(0);
    await press(page, 'Try again');
  }
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'compile-error', BUILT);
  expect(await cachedFiles(page)).toBe(6);
});

test('a download that stalls, and a compiler that goes silent, are given up on', async ({ page }) => {
  await page.clock.install();
  // This stands in for a compiler that never answers.
  await page.route('**/compiler.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.route('**/compiler/**', () => undefined, { times: 1 });
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(page, [file('hello.c', HELLO)]);

  const stalled = page.waitForRequest('**/compiler/**');
  await press(page, /Download the compiler/);
  await stalled;
  await page.clock.fastForward('00:46');
  await expect(page.getByRole('heading', { name: 'did not download' })).toBeVisible();

  await press(page, 'Try again');
  await expect(page.getByRole('heading', { name: 'Starting' })).toBeVisible({ timeout: 30_000 });
  await page.clock.fastForward('01:31');
  await expect(page.getByRole('heading', { name: 'That took too long' })).toBeVisible();
  await expect(editor(page)).toContainText('printf("Hello")');
});

test('a cancel ends the compiler only once it has started, since sooner can crash the tab', async ({
  page,
}) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(page, [file('hello.c', HELLO)]);
  // This stands in for a compiler that starts when the test says so.
  const body = `onmessage = ({ data: { id } }) => (self.start = () => postMessage({ id, type: 'RAW', value: true }))`;
  await page.route('**/compiler.worker*', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  const created = page.waitForEvent('worker', (worker) => worker.url().includes('compiler.worker'));
  await press(page, /Download the compiler/);
  const worker = await created;
  await expect.poll(() => worker.evaluate('typeof self.start')).toBe('function');
  await press(page, 'Cancel');
  await expect(page.getByRole('button', { name: 'Check my code' }).first()).toBeVisible();
  await Promise.all([worker.waitForEvent('close'), worker.evaluate('void setTimeout(self.start, 100)')]);
});

test('a check can be cancelled and run again where nothing can be stored', async ({ page }) => {
  test.setTimeout(200_000);
  await page.addInitScript(() => {
    for (const name of ['caches', 'sessionStorage'])
      Object.defineProperty(window, name, { value: undefined });
  });
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(page, [file('main.cpp', '#include <iostream>\nint main() { return 0 }')]);
  await expect(page.getByRole('alert')).toContainText('cannot keep these files');
  await press(page, /Download the compiler/);
  await expect(page.getByRole('heading', { name: /Starting|Building/ })).toBeVisible(BUILT);
  await press(page, 'Cancel');
  await rewrite(page, 'int main() { return 0 }');
  await press(page, 'Check my code');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'compile-error', BUILT);
});

test('pasted source and a zip reach the editor, where new files do not silently replace edits', async ({
  page,
}) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await page.getByRole('textbox', { name: 'Your program’s output' }).fill(HELLO);
  await press(page, 'Check it as code');
  await expect(editor(page)).toContainText('printf("Hello")');
  await press(page, /^Rename /);
  await page.getByLabel('File name').fill('mine.c');
  await page.keyboard.press('Enter');

  await page.getByRole('link', { name: 'Check my program' }).click();
  await expect(page.getByRole('tab', { name: 'My output' })).toBeVisible();
  const zip = zipSync({ 'project/Die.h': Buffer.from('class Die {};') });
  await page.getByLabel('Choose files').setInputFiles(file('project.zip', zip));
  await expect(page.getByRole('alert')).toContainText('You have edited');
  await expectAxeToFindNothing(page);
  await press(page, 'Add to my files');
  await expect(fileTabs(page)).toHaveText(['mine.c', 'Die.h']);

  const download = page.waitForEvent('download');
  await press(page, 'Download files');
  expect(strFromU8(unzipSync(await readFile(await (await download).path()))['mine.c'])).toBe(HELLO);
  const licence = await page
    .getByRole('link', { name: 'licence' })
    .evaluate((link: HTMLAnchorElement) => link.href);
  expect(await (await page.request.get(licence)).text()).toContain('LLVM Exceptions to the Apache 2.0');
});

test('a browser that cannot run the compiler is told so, and checks output without its code', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'DecompressionStream', { value: undefined }));
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto('check/', { waitUntil: 'networkidle' });
  expect((await Promise.all(scripts)).join()).not.toMatch(/cm-editor|dicestep-compiler/);
  await page.getByRole('tab', { name: 'My code' }).click();
  await expect(page.getByRole('heading', { name: 'cannot run the compiler' })).toBeVisible();
  await press(page, 'Check my output');
  await page.getByRole('textbox', { name: 'Your program’s output' }).fill('You rolled 3 + 4 = 7\nYou win!\n');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'consistent');
});

test('files copied from the handout are mended in the page, pass, and download as files that g++ builds', async ({
  page,
}, info) => {
  test.setTimeout(400_000);
  const asCopied = (text: string) =>
    text
      .replace(/^ +/gm, (indent) => '\u00A0'.repeat(indent.length))
      .replace('class Die\n', 'class Die\u00A0\n')
      .replace('#ifndef DICE_H', 'ifndef DICE_H');
  await page.goto('check/', { waitUntil: 'networkidle' });
  await drop(
    page,
    listingFiles('dra').map(({ name, buffer }) => file(name, asCopied(String(buffer)))),
  );
  await press(page, /Download the compiler/);
  await expect(verdict(page)).toContainText('ifndef is missing its #', BUILT);
  await press(page, 'Dice.h, line 1');
  await page.keyboard.type('#');
  await press(page, 'Check my changes');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'pass', BUILT);
  await expect(verdict(page)).toContainText(/no-break spaces.*g\+\+ refuses them/);
  await expectAxeToFindNothing(page);
  await press(page, 'Replace the spaces');
  await expect(verdict(page)).toHaveText(/checks pass\.\s*$/, BUILT);
  await press(page, 'Undo');
  await expect(verdict(page)).toContainText('no-break spaces', BUILT);

  const download = page.waitForEvent('download');
  await press(page, 'Download files');
  const files = Object.entries(unzipSync(await readFile(await (await download).path())));
  await mkdir(info.outputDir, { recursive: true });
  for (const [name, bytes] of files) await writeFile(info.outputPath(name), bytes);
  expect(files.map(([, bytes]) => strFromU8(bytes)).join()).not.toContain('\u00A0');
  if (!reasonToSkip('compiler'))
    expect(spawnSync('g++', ['Die.cpp', 'Dice.cpp', 'Dice_game.cpp'], { cwd: info.outputDir }).status).toBe(
      0,
    );

  await test.step('Step uses the code as it is now', async () => {
    await expect(verdict(page)).toHaveText(/checks pass\.\s*$/, BUILT);
    await press(page, 'Dice_game.cpp');
    const main = strFromU8(Object.fromEntries(files)['Dice_game.cpp']);
    await rewrite(page, main.replace(/You (win!|lose\.)/g, 'Well done.'));
    await press(page, 'Step');
    await page.getByRole('button', { name: 'Go to the end' }).click(BUILT);
    await expect(page.getByTestId('output')).toContainText('Well done');

    await rewrite(page, `${main} oops`);
    await expect(page.getByText('You have changed the code.')).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('heading', { name: 'does not build' })).toBeInViewport(BUILT);
  });
});

test.describe('closing the tab after an edit', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('check/', { waitUntil: 'networkidle' });
    await drop(page, [file('hello.c', HELLO)]);
    await editor(page).click();
    await page.keyboard.type('// mine');
  });

  test('asks first', async ({ page }) => {
    expect(await asksBeforeClosing(page)).toBe(true);
  });

  test('asks first on any other page', async ({ page }) => {
    await page.goto('dra/?seed=23');
    await page.getByRole('button', { name: /^Forward/ }).click();
    expect(await asksBeforeClosing(page)).toBe(true);
  });

  test('does not ask once the edits have been downloaded', async ({ page }) => {
    await page.reload();
    await press(page, 'Download files');
    expect(await asksBeforeClosing(page)).toBe(false);
  });
});

test('code typed in the paste box outlives a visit to another page, and is asked about', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await page.getByRole('tab', { name: 'My code' }).click();
  await page.getByLabel('Or paste your code').click();
  await page.keyboard.type('int main()');
  await page.getByRole('link', { name: 'Check my program' }).click();
  await page.getByRole('tab', { name: 'My code' }).click();
  await expect(page.getByLabel('Or paste your code')).toHaveValue('int main()');
  expect(await asksBeforeClosing(page)).toBe(true);
});

test('work that the browser cannot store is asked about before a reload', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'sessionStorage', { value: undefined }));
  await page.goto('check/', { waitUntil: 'networkidle' });
  await page.getByRole('textbox', { name: 'Your program’s output' }).click();
  await page.keyboard.insertText('You rolled 3 + 4 = 7');
  expect(await asksBeforeClosing(page)).toBe(true);
});
