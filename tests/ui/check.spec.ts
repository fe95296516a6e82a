import AxeBuilder from '@axe-core/playwright';
import { expect, test, type Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { readFile } from 'node:fs/promises';
import { dicestep } from '../support/cli.ts';
import { coveredControls } from './mouse.ts';
import { SEED_23 } from './stepper.ts';

const roll = ([a, b]: string) => `You rolled ${a} + ${b} = ${Number(a) + Number(b)}`;
const lines = (...all: string[]) => `${all.join('\n')}\n`;
const QUICK_WIN = lines(roll('34'), 'You win!');
const CRAPS = lines(roll('32'), 'The key is 5', roll('24'), roll('25'), 'You lose.');
const SEEDED = lines(roll(SEED_23[0]), 'The key is 4', ...SEED_23.slice(1).map(roll), 'You win!');
const PICTURE = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');

const box = (page: Page) => page.getByRole('textbox', { name: 'Your program’s output' });
const verdict = (page: Page) => page.getByTestId('verdict');
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'text/plain', buffer });

async function check(page: Page, text: string, expected: string) {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await box(page).fill(text);
  await expect(verdict(page)).toHaveAttribute('data-verdict', expected);
}

async function expectAxeToFindNothing(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast']);
    const { violations } = await axe.analyze();
    expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
}

test('a violation names its line, and replays there without our listing', async ({ page }) => {
  await check(page, CRAPS, 'violation');
  await expect(verdict(page)).toContainText('at line 5');
  await expectAxeToFindNothing(page);
  await press(page, 'Replay on the diagram');
  const state = page.locator('[data-state][aria-current="step"]');
  await expect(state).toHaveAttribute('data-state', 'win');
  await expect(page.locator('[data-line][aria-current]')).toContainText('You lose.');
  await expectAxeToFindNothing(page);
  for (const key of ['Home', 'PageDown']) await page.keyboard.press(key);
  await expect(state).toHaveAttribute('data-state', 'keySet');
  await expect(page.locator('body')).not.toContainText('play_game');
});

test('a corrected line changes the answer, and outlives a reload and a visit to the stepper', async ({
  page,
}) => {
  await check(page, lines(roll('34'), 'Zounds!'), 'unreadable');
  await press(page, 'Correct line 2');
  await page
    .getByRole('radio', { name: /win|won/i })
    .first()
    .check();
  await press(page, 'Read it this way');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'consistent');
  await page.getByRole('link', { name: 'DrA', exact: true }).click();
  await page.waitForURL(/dra/);
  await page.getByRole('link', { name: 'Check my program' }).click();
  await page.waitForURL(/check\/$/);
  await page.reload();
  await expect(box(page)).toHaveValue(/Zounds!/);
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'consistent');
  expect(page.url()).toMatch(/\/check\/$/);
});

const spanish = (...sums: number[]) => lines(...sums.map((sum) => `🎲 ${sum - 3} + 3 = ${sum}`), '¡Ganaste!');

test('a question is answered by a click, which holds for later runs and a reload, and can be taken back', async ({
  page,
}) => {
  await check(page, spanish(8, 5, 7), 'unreadable');
  const replay = page.getByRole('button', { name: 'Replay on the diagram' });
  await expect(replay).toBeHidden();
  await expect(page.getByTestId('question')).toHaveText(/^Does this line mean that you/);
  await expect(page.locator('[data-line="4"]')).toContainText('the question');
  await expectAxeToFindNothing(page);
  await press(page, 'You won');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'consistent');
  await expect(page.getByTestId('reading')).toContainText('8 (the key), 5, 7, and were told that you won');
  await expect(replay).toBeVisible();

  await press(page, 'Add another run');
  await box(page).fill(spanish(9, 4, 9));
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'violation');
  await page.reload();
  await expect(verdict(page)).toContainText('ordinary craps');
  await expectAxeToFindNothing(page);
  await press(page, 'Take back the answer for line 4');
  await expect(page.getByTestId('question')).toBeVisible();
});

test('in a class, an answer is for its own file alone', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  const files = ['ana.txt', 'bo.txt'].map((name, i) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(spanish(8 + i, 7)),
  }));
  await page.locator('input[type=file]').first().setInputFiles(files);
  const rows = page.getByRole('table', { name: 'Files' }).locator('tbody tr');
  await rows.first().click();
  await press(page, 'You won');
  await expect(rows).toContainText(['Follows the rules', 'A question first']);
});

test('corrections that version 1 stored still open and apply', async ({ page }) => {
  const outputs = [
    {
      text: 'Zim 8\nZam\nZounds!',
      corrections: [
        { line: 1, meaning: 'dice', numbers: [4, 4, 8] },
        { line: 2, meaning: 'roll', numbers: [7] },
        { line: 3, meaning: 'lose', numbers: [] },
      ],
    },
  ];
  const value = { outputs, open: 0, isClass: false, rng: 'glibc', seed: '', ranAt: '' };
  await page.addInitScript(
    (saved) => sessionStorage.setItem('dicestep:output', saved),
    JSON.stringify({ version: 1, value }),
  );
  await page.goto('check/');
  await expect(verdict(page)).toContainText('ordinary craps');
  await expect(page.locator('[data-line="2"]')).toContainText('corrected');
});

test('the checker works, and says so, when the browser will store nothing', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'sessionStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await check(page, QUICK_WIN, 'consistent');
  await expect(page.getByText('gone if you reload')).toBeVisible();
});

test('another run covers more arrows, and its seed can be found and compared', async ({ page }) => {
  await check(page, QUICK_WIN, 'consistent');
  const coverage = page.getByRole('region', { name: 'What has been tested' });
  await expect(coverage).toContainText('1 of 7');
  await expect(coverage).toContainText(/srand\(\d+\);/);
  await press(page, 'Add another run');
  await box(page).fill(SEEDED);
  await expect(coverage).toContainText('5 of 7');
  const seeds = page.getByRole('region', { name: 'Seeds' });
  await press(page, 'Find my seed');
  await expect(seeds).toContainText('srand(23);');
  await page.getByText('I was given a seed').click();
  await page.getByRole('textbox', { name: 'Seed', exact: true }).fill('24');
  await expect(seeds).toContainText('first difference');
  await page.getByRole('textbox', { name: 'Seed', exact: true }).fill('23');
  await expect(seeds).toContainText('All 7 rolls match');
});

test('a game that repeats its first roll gets no all-clear', async ({ page }) => {
  await check(page, lines(roll('32'), 'The key is 5', roll('32'), 'You lose.'), 'consistent');
  await expect(verdict(page).getByRole('heading')).toContainText('More runs are needed');
});

test('many files give a sortable table and a CSV, and can be undone', async ({ page }) => {
  await check(page, QUICK_WIN, 'consistent');
  await page
    .getByLabel('Choose files')
    .setInputFiles([
      file('=a.txt', Buffer.from(`\uFEFF${CRAPS}`, 'utf16le')),
      file('b.png', PICTURE),
      file('c.txt', Buffer.from(QUICK_WIN)),
    ]);
  const rows = page.getByRole('table', { name: 'Files' }).locator('tbody tr');
  await expect(rows).toHaveText([/Breaks a rule/, /Cannot be checked/, /Follows the rules/]);
  await press(page, 'File');
  await expect(rows.first()).toContainText('c.txt');
  const download = page.waitForEvent('download');
  await press(page, 'Download CSV');
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    "'=a.txt,dra,violation,craps-rules,5",
  );
  await press(page, 'b.png');
  await expect(verdict(page)).toContainText('a picture');
  await expectAxeToFindNothing(page);
  await press(page, 'Undo');
  await expect(box(page)).toHaveValue(QUICK_WIN);
});

test('dropped files are checked, and their seeds found', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      texts.forEach((text, i) => transfer.items.add(new File([text], `${i}.txt`)));
      return transfer;
    },
    [SEEDED, QUICK_WIN],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await press(page, 'Find seeds');
  await expect(page.locator('tbody tr')).toHaveText([/23 on Linux/, /cannot tell/]);
  await press(page, 'These are runs of one program');
  await expect(verdict(page)).toContainText('Both runs');
});

test('of a stuck program’s 6 MB only a window is drawn', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await page
    .getByLabel('Choose files')
    .setInputFiles(
      file('loop.txt', Buffer.from(lines(roll('32'), 'The key is 5') + lines(roll('24')).repeat(300_000))),
    );
  await expect(verdict(page)).toContainText('stuck in a loop', { timeout: 50_000 });
  expect(await page.locator('[data-line]').count()).toBeLessThanOrEqual(200);
  expect((await box(page).inputValue()).length).toBeLessThan(10_000);
});

test('a game page loads none of the checker', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  await page.goto('dra/?seed=23', { waitUntil: 'networkidle' });
  const loaded = (await Promise.all(scripts)).join();
  expect(loaded).toContain('State diagram');
  expect(loaded).not.toMatch(/not plain text|Not part of the game/);
});

test('with a nine-game championship on show, everything can be clicked', async ({ page }) => {
  const { stdout } = dicestep('run', 'chicago', '--seed', '23', '--games', '9');
  await check(page, stdout, 'consistent');
  expect(await coveredControls(page)).toEqual([]);
  await press(page, 'Later');
  await expect(page.getByText(/^Lines 201 to 400 /)).toBeVisible();
  await page.locator('[data-line="205"]').click();
  await expect(page.getByRole('dialog')).toContainText(stdout.split('\n')[204]);
  await press(page, 'Close');

  await press(page, 'Replay on the diagram');
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Earlier' })).toBeVisible();
  expect(await coveredControls(page)).toEqual([]);
  await press(page, 'Close');

  await page
    .getByLabel('Choose files')
    .setInputFiles(['a.txt', 'b.txt'].map((name) => file(name, Buffer.from(stdout))));
  await page
    .getByRole('row', { name: /b\.txt/ })
    .getByText('Chicago')
    .click();
  await expect(page.getByRole('heading', { name: 'Report for b.txt' })).toBeVisible();
  expect(await coveredControls(page)).toEqual([]);
});

const choose = (page: Page, files: Record<string, string | Uint8Array>) =>
  page
    .getByLabel('Choose files')
    .setInputFiles(Object.entries(files).map(([name, content]) => file(name, Buffer.from(content))));
const fileRows = (page: Page) => page.getByRole('table', { name: 'Files' }).locator('tbody tr');
const SOURCE = 'int main() { return 0; }';

test('a file dropped on a class joins it, and the CSV says which rows are all clear', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await choose(page, { 'a.txt': QUICK_WIN, 'b.txt': CRAPS });
  await expect(fileRows(page)).toHaveCount(2);
  await choose(page, { 'a.txt': lines(roll('32'), 'The key is 5', roll('32'), 'You lose.') });
  await expect(fileRows(page)).toHaveText([/Follows/, /a.txt \(2\).*More runs/, /Breaks/]);
  const download = page.waitForEvent('download');
  await press(page, 'Download CSV');
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(
    csv
      .trim()
      .split('\r\n')
      .map((row) => `${row.split(',')[2]} ${row.split(',').at(-1)}`),
  ).toEqual(['verdict allClear', 'consistent true', 'consistent false', 'violation false']);
  await press(page, 'Undo');
  await expect(fileRows(page)).toHaveCount(2);
});

test('a source file among outputs is named, and can be checked as code', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await choose(page, { 'a.txt': QUICK_WIN, 'b.txt': CRAPS, 'game.cpp': SOURCE });
  await expect(fileRows(page)).toHaveCount(2);
  await expect(page.getByText(/game\.cpp\s+was left out/)).toBeVisible();
  await expectAxeToFindNothing(page);
  await press(page, 'Check it as code');
  await expect(page.getByRole('textbox', { name: 'Code of game.cpp' })).toContainText(SOURCE);
});

test('a project keeps its own text files, and its sample run is offered', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  await choose(page, {
    'game.cpp': SOURCE,
    'CMakeLists.txt': 'project(game)',
    'README.txt': 'Hello',
    'run.txt': CRAPS,
  });
  await expect(page.getByRole('textbox', { name: 'Code of game.cpp' })).toBeVisible();
  await press(page, 'Check it as output');
  await expect(verdict(page)).toHaveAttribute('data-verdict', 'violation');
});

test('outputs, loose or zipped, are checked even when given to the code tab', async ({ page }) => {
  await page.goto('check/', { waitUntil: 'networkidle' });
  const zipped = {
    'class/a.txt': Buffer.from(QUICK_WIN),
    'class/b': Buffer.from(CRAPS),
    '__MACOSX/._a.txt': PICTURE,
  };
  for (const [files, count] of [
    [{ 'class.zip': zipSync(zipped) }, 2],
    [{ 'late.txt': SEEDED }, 3],
  ] as const) {
    await page.getByRole('tab', { name: 'My code' }).click();
    await expect(page.getByText('Drop your files here')).toBeVisible();
    await choose(page, files);
    await expect(fileRows(page)).toHaveCount(count);
  }
});
