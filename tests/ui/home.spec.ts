import { expect, test } from './stepper.ts';

test('The home page plays a game to its end, and then another', async ({ page, stepper }) => {
  await stepper.open('./');
  const game = stepper.region('A game to try');
  await stepper.expectState('keySet');
  while (await stepper.button('Roll →').isVisible()) await stepper.button('Roll →').click();
  await stepper.expectState('win');
  await expect(game.getByRole('status')).toContainText('7');
  await stepper.button('New game').click();
  await stepper.expectState('firstRoll');
  await expect(page.locator('[data-line]')).toHaveCount(0);
});

test('Each of a student’s ways in leads to a checker, past no listing', async ({ page, stepper }) => {
  await page.goto('./');
  const links = stepper.region('I’m a student').getByRole('link');
  await expect(links).toHaveCount(2);
  for (const [index, path] of ['code', 'check'].entries()) {
    await page.goto('./');
    await links.nth(index).click();
    await expect(page).toHaveURL(new RegExp(`/${path}/$`));
    await expect(page.getByRole('textbox').first()).toBeVisible();
    await expect(page.locator('[data-line], main a[href*="game="], main a[href*="dra/"]')).toHaveCount(0);
  }
});

test('A teacher is two clicks from a lesson, and one from a game', async ({ page, stepper }) => {
  const way = stepper.region('I’m a teacher');
  await page.goto('./');
  await way.getByRole('link', { name: 'Start a lesson' }).click();
  await expect(page).toHaveURL(/lessons\/$/);
  await page.getByRole('link', { name: /Copies and references/ }).click();
  await expect(stepper.stack).toBeVisible();
  await page.goto('./');
  await way.getByRole('link', { name: /Chicago/ }).click();
  await expect(stepper.scoreboard).toBeVisible();
});
