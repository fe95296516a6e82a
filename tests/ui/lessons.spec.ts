import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { LESSONS } from '../../src/lib/teaching/lessons/lessons.ts';
import { pickWithMouse } from './mouse.ts';

const ENDED = 'End of the lesson.';

for (const rng of ['glibc', 'msvc'])
  test(`Each lesson plays to its end by the clicker alone on ${rng}`, async ({ page }) => {
    test.slow();
    for (const { id, scenes } of LESSONS) {
      await page.goto(`lessons/?lesson=${id}&rng=${rng}`);
      await expect(page.getByRole('banner')).toContainText(scenes[0].line);
      const seen = new Set<string>();
      for (let presses = 0; presses < 80 && ![...seen].some((text) => text.includes(ENDED)); presses++) {
        seen.add((await page.getByRole('banner').textContent())!);
        await page.keyboard.press('PageDown');
      }
      for (const line of [...scenes.map((scene) => scene.line), ENDED])
        expect([...seen].join('\n')).toContain(line);
    }
  });

test('A lesson opens from the home page, goes back across games and survives a reload', async ({ page }) => {
  await page.goto('');
  await page.getByRole('link', { name: /Every DrA rule/ }).click();
  await expect(page.getByRole('banner')).toContainText('Game 1 of 6');
  for (const key of ['PageDown', 'PageDown']) await page.keyboard.press(key);
  await expect(page.getByRole('banner')).toContainText('Game 2 of 6');
  await page.keyboard.press('PageUp');
  await expect(page).toHaveURL(/scene=1&roll=1/);
  await page.reload();
  await expect(page.locator('[data-state="win"]')).toHaveAttribute('aria-current', 'step');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('An unknown lesson is named, with those that exist', async ({ page }) => {
  await page.goto('lessons/?lesson=poker');
  await expect(page.getByRole('alert')).toContainText(/"poker".*rules, not-craps/);
  await expect(page.getByRole('link', { name: /Which handler matches/ })).toBeVisible();
});

test('A story finds a seed, explains the impossible, and a rare one can be cancelled', async ({ page }) => {
  await page.goto('dra/?seed=1');
  await page.getByRole('button', { name: 'Teach' }).click();
  await page.getByText('Find a seed').click();
  const rolls = page.getByRole('textbox', { name: 'Number of rolls' });
  await page.getByRole('combobox', { name: 'Key' }).selectOption('6');
  await rolls.fill('1');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('at least 2 rolls');
  await rolls.fill('55');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('dialog')).toContainText('Cancelled after');
  await rolls.fill('2');
  await page
    .getByRole('button', { name: /^Seed \d+/ })
    .first()
    .click();
  await page.keyboard.press('End');
  await expect(page.getByTestId('output')).toHaveText(/^Rolled.*= 6\nKey: 6\nRolled.*\nYou/);
});

test('The line that a scene speaks of is in view as it opens', async ({ page }) => {
  for (const [link, code] of [
    ['srand&scene=1', 'srand(seed)'],
    ['srand&scene=2', 'srand(clock_now)'],
    ['handlers&scene=5', 'catch (exception e)'],
    ['forgotten-tie&scene=4', 'score1 >= score2'],
  ]) {
    await page.goto(`lessons/?lesson=${link}`);
    await expect(page.locator('[data-line]:visible', { hasText: code })).toBeInViewport({ ratio: 0.9 });
  }
});

test('The takeaway outlives a reload', async ({ page }) => {
  await page.goto('lessons/?lesson=rules&scene=6');
  await expect(page.getByRole('banner')).toContainText('Game 6 of 6');
  for (const key of ['End', 'PageDown']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/finished=1/);
  await page.reload();
  await expect(page.getByRole('banner')).toContainText(ENDED);
});

test('The platform carries on from a game to a lesson, and from one lesson to the next', async ({ page }) => {
  const platform = page.getByRole('combobox', { name: 'Platform' });
  await page.goto('dra/?seed=23&rng=msvc');
  await page.getByRole('button', { name: 'Teach' }).click();
  await page.getByRole('group', { name: 'Teach' }).getByRole('link', { name: 'Lessons' }).click();
  await page.getByRole('link', { name: /Every DrA rule/ }).click();
  await expect(platform).toHaveValue('msvc');
  await pickWithMouse(platform, 'apple');
  await page.getByRole('link', { name: '← Lessons' }).click();
  await page.getByRole('link', { name: /Which handler matches/ }).click();
  await expect(platform).toHaveValue('apple');
});
