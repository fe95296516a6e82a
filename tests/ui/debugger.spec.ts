import { expect, test, type Page } from '@playwright/test';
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
} from './workspace.ts';

test.use({ actionTimeout: 15_000 });

const line = (page: Page) => page.locator('[data-line][aria-current]');
const output = (page: Page) => page.getByTestId('output');
const frame = (page: Page, name: string) =>
  page
    .getByRole('region', { name: 'Call stack' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('button', { name, exact: true }) });
const values = (page: Page, name: string) => frame(page, name).getByRole('button', { name: /^value\b/ });
const expectFaces = (page: Page, name: string) =>
  expect.poll(() => values(page, name).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)));
const stepping = (page: Page) => expect(page.getByRole('region', { name: 'Controls' })).toBeVisible(BUILT);

async function setBreakpoint(page: Page, name: string, number: number) {
  await press(page, name);
  await page.locator('.cm-lineNumbers').getByText(String(number), { exact: true }).click();
}

test('From “Edit this code”, dropping the & in Dice::roll_all rolls a copy while the original stays', async ({
  page,
}) => {
  test.setTimeout(400_000);
  await page.goto('dra/?seed=23');
  await page.getByRole('link', { name: 'Edit this code' }).click();
  await expect(page).toHaveURL(/code\/$/);
  await expect(page.getByLabel('Seed')).toHaveValue('23');
  await setBreakpoint(page, 'Dice.cpp', 16);
  await press(page, 'Step');
  await stepping(page);
  await press(page, 'Continue to the next breakpoint');
  await expect(line(page)).toContainText('die.roll();');
  await press(page, 'Step over');
  await expectFaces(page, 'play_game').toEqual(['value is 3, just changed', 'value is 1']);
  await press(page, 'Step back over');
  await expect(frame(page, 'Dice::roll_all')).toContainText('dice.dice[0] in play_game');
  await expect(page.getByRole('region', { name: 'Call stack' }).locator('svg path')).toHaveCount(3);
  await expectAxeToFindNothing(page);

  await page.locator('[data-line="15"]').click();
  await page.keyboard.press('End');
  for (const key of [...Array(' die : dice)'.length).fill('ArrowLeft'), 'Backspace'])
    await page.keyboard.press(key);
  await expect(page.locator('[data-line="15"]')).toHaveText(/for \(Die die : dice\)/);
  await press(page, 'Step');
  await expect(line(page)).toContainText('unsigned int seed', BUILT);
  await press(page, 'Continue to the next breakpoint');
  await stepUntil(page, 'PageDown', 'value = face;');
  await expectFaces(page, 'Dice::roll_all').toEqual(['value is 1']);
  await page.keyboard.press('PageDown');
  await expectFaces(page, 'Dice::roll_all').toEqual(['value is 3, just changed']);
  await expectFaces(page, 'play_game').toEqual(['value is 1', 'value is 1']);
  await expect(frame(page, 'Die::roll')).toContainText('die in Dice::roll_all');

  await test.step('A value leads to the line that set it, and output to the line that printed it', async () => {
    await values(page, 'play_game').first().click();
    await expect(line(page)).toContainText('dice.push_back(die);');
    await press(page, 'Go to the end');
    await output(page).getByRole('button', { name: 'You lose.' }).click();
    await expect(line(page)).toContainText('cout << "You lose."');
  });

  await test.step('A range check is forced, and its throw is caught', async () => {
    await press(page, 'Restart');
    await press(page, 'Die.cpp');
    await press(page, 'Force this throw');
    await expect(line(page)).toContainText('if (face < 1 || face > 6)', BUILT);
    await press(page, 'Next throw');
    await expect(page.getByRole('status').filter({ hasText: 'throws out_of_range' })).toContainText('Forced');
    await expect(frame(page, 'roll_dice')).toContainText('will catch it');
    await expectAxeToFindNothing(page);
    await stepUntil(page, 'PageDown', 'catch (const out_of_range& error)');
    await press(page, 'Stop forcing');
    await expect(line(page)).toContainText('unsigned int seed', BUILT);
  });

  await test.step('Typed dice are played by roll with a clicker, even from inside the editor', async () => {
    await press(page, 'Dice.cpp');
    await page.locator('[data-line="15"]').click();
    await page.keyboard.press('ControlOrMeta+z');
    await page.getByLabel('Dice', { exact: true }).fill('2 2, 3 4');
    await page.keyboard.press('Enter');
    await expect(line(page)).toContainText('unsigned int seed', BUILT);
    await press(page, 'by roll');
    await press(page, 'Present');
    await expect(editor(page)).toHaveCSS('font-size', /^20\./);
    await page.keyboard.press('+');
    await expect(editor(page)).toHaveCSS('font-size', /^23\./);
    await expect(page.locator('[data-line][aria-current]')).toBeInViewport();
    await editor(page).click();
    await page.keyboard.press('PageDown');
    await expect(output(page)).toHaveText('Rolled 2 + 2 = 4\nKey: 4\n');
    await page.keyboard.press('PageDown');
    await expect(page.locator('[data-state="win"]')).toHaveAttribute('aria-current', 'step');
  });
});

test('A program that is no game takes typed input, gets no diagram or verdict, and fits small screens', async ({
  page,
}) => {
  test.setTimeout(300_000);
  await page.goto('code/', { waitUntil: 'networkidle' });
  const source = `#include <stdio.h>
int main(void)
{
    int count, total;
    printf("<b>How many?</b> ");
    scanf("%d", &count);
    total = 12 / count;
    printf("%d each\\n", total);
}`;
  await drop(page, [file('share.c', source)]);
  await press(page, 'Run');
  const input = page.getByLabel('Input for your program');
  await expect(input).toBeFocused(BUILT);
  await page.keyboard.type('\n\n\n4\n');
  await expect(output(page)).toHaveText('<b>How many?</b> \n\n\n4\n3 each\n');
  await expectAxeToFindNothing(page);

  await press(page, 'Run');
  await expect(input).toBeFocused();
  await page.keyboard.type('0\n');
  await expect(page.getByText(/This divides by zero, because\s+count\s+is 0/)).toBeVisible(BUILT);
  await press(page, 'Step back from the end');
  await press(page, 'Back');
  await expect(line(page)).toContainText('total = 12 / count;');
  await expect(frame(page, 'main')).toContainText(/count\s+0.*total\s+no value yet/s);
  await expect(page.locator('[data-state]')).toHaveCount(0);

  for (const [width, height] of [
    [1366, 650],
    [800, 600],
    [360, 640],
  ]) {
    await page.setViewportSize({ width, height });
    for (const part of [
      line(page),
      frame(page, 'main'),
      output(page),
      page.getByRole('region', { name: 'Controls' }),
    ])
      await expect(part, `${width}×${height}`).toBeInViewport({ ratio: 0.95 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }

  await press(page, 'Check');
  await expect(page.getByRole('heading', { name: 'no rules to check' })).toBeVisible(BUILT);
  await expect(page.getByTestId('verdict')).toHaveCount(0);
});

test('A wild pointer stops the program on its line, and a breakpoint outlives a reload', async ({ page }) => {
  test.setTimeout(300_000);
  await page.goto('code/', { waitUntil: 'networkidle' });
  await drop(page, [
    file('wild.c', 'int main(void)\n{\n    int* score;\n    int turn = 3;\n    return turn + *score;\n}'),
  ]);
  await press(page, 'Run');
  await expect(page.getByText(/score\s+is used before it has been given a value/)).toBeVisible(BUILT);
  await press(page, 'Step back from the end');
  await expect(line(page)).toContainText('return turn + *score;');
  await expect(frame(page, 'main')).toContainText(/score\s+no value yet/);

  await setBreakpoint(page, 'wild.c', 4);
  await page.reload();
  await expect(page.locator('.cm-lineNumbers .cm-breakpoint')).toHaveText('4');
});

test('A game page hands over its scenario, platform and dice, and asks before it replaces edits', async ({
  page,
}) => {
  await page.goto('code/', { waitUntil: 'networkidle' });
  await press(page, 'Chicago skeleton');
  await rewrite(page, HELLO);
  await page.getByRole('link', { name: 'DrA' }).click();
  await expect(page.getByLabel('Scenario')).toBeVisible();
  await page.getByLabel('Platform').selectOption('msvc');
  await page.getByLabel('Scenario').selectOption('bad-face');
  const seed = await page.getByLabel('Seed', { exact: true }).inputValue();
  await page.getByRole('link', { name: 'Edit this code' }).click();
  await expect(editor(page)).toContainText('Hello');
  await press(page, 'Replace all my files');
  await expect(page.getByLabel('Platform')).toHaveValue('msvc');
  await expect(page.getByLabel('Seed')).toHaveValue(seed);
  await press(page, 'Die.cpp');
  await expect(editor(page)).toContainText('rand() % 7');

  await page.getByLabel('Seed').fill('twelve');
  await press(page, 'Run');
  await expect(page.getByRole('alert')).toContainText('twelve');
  await expect(page.getByLabel('Seed')).toHaveValue('twelve');
});

test('Work outlives its tab only on the student’s own computer', async ({ page, context }) => {
  async function newTab() {
    const tab = await context.newPage();
    await tab.goto('code/', { waitUntil: 'networkidle' });
    return tab;
  }
  await page.goto('code/', { waitUntil: 'networkidle' });
  await press(page, 'DrA skeleton');
  await expect(fileTabs(page)).toHaveCount(5);
  await expect((await newTab()).getByText('Drop your files here')).toBeVisible();

  await page.bringToFront();
  await page.getByLabel('This is my own computer').check();
  await rewrite(page, '// mine');
  expect(await asksBeforeClosing(page)).toBe(false);
  const [second, third] = [await newTab(), await newTab()];
  await expect(editor(second)).toContainText('// mine');

  await rewrite(third, '// newer');
  await expect(second.getByText('keeps the code from another tab')).toBeVisible();
  await third.getByLabel('This is my own computer').uncheck();
  expect(await third.evaluate(() => localStorage.length)).toBe(0);
});

test('Code that version 1 stored on the check page opens whole', async ({ page }) => {
  await page.goto('./');
  await page.evaluate((text) => {
    const files = [
      { name: 'a.h', text: '// a' },
      { name: 'hello.c', text },
    ];
    const value = {
      submission: { name: 'my-program', files, notes: [] },
      open: 'hello.c',
      edited: true,
      game: 'pig',
    };
    sessionStorage.setItem('dicestep:code', JSON.stringify({ version: 1, value }));
    sessionStorage.setItem('dicestep:check-tab', '{"version":1,"value":"code"}');
  }, HELLO);
  await page.goto('check/');
  await expect(editor(page)).toContainText('printf("Hello")');
  await expect(fileTabs(page)).toHaveText(['a.h', 'hello.c']);
  await expect(page.getByLabel('Game')).toHaveValue('pig');
});
