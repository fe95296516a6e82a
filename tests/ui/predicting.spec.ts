import AxeBuilder from '@axe-core/playwright';
import { doubleClick } from './mouse.ts';
import { expect, test } from './stepper.ts';

test('A roll waits for a key or a click, and each question counts once', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.press('q', 'PageDown');
  await stepper.expectDice('31');
  await stepper.expectState('firstRoll');
  await expect(stepper.output).not.toContainText('Key');
  await expect(stepper.button(/^Go to roll/)).toHaveCount(0);
  await stepper.press('3');
  await expect(page.getByTestId('prediction')).toContainText('Right: key set');
  await stepper.press('PageUp', '1', 'PageDown');
  await expect(page.getByTestId('tally')).toHaveText('1 of 1 right');
  await page.locator('[data-state="win"]').click();
  await expect(page.getByTestId('prediction')).toContainText('Not “win”. The answer: rolling');
  await stepper.press('PageDown', 'PageDown');
  await stepper.expectRoll(3);
  await expect(page.getByTestId('tally')).toHaveText('1 of 2 right');
});

test('Play pauses at a question, and its link reopens there', async ({ page, stepper }) => {
  await stepper.open('chicago/?dice=11,12&predict=1');
  await stepper.press('p');
  await expect(stepper.sentence).toContainText('Which arrow');
  await expect(stepper.button('Play')).toBeVisible();
  await stepper.expectRoll(1);
  await page.reload();
  await page.locator('[data-edge="oneHits"] text').click();
  await expect(stepper.sentence).toContainText('scores 2');
  await expect(stepper.button('by roll')).toHaveAttribute('aria-pressed', 'true');
});

test('A throw keeps its handler secret, and is answered in the code', async ({ page, stepper }) => {
  await stepper.open('dra/?scenario=wrong-order&seed=4&predict=1');
  await stepper.press('t');
  await expect(stepper.button('4 none')).toBeVisible();
  await stepper.button('Dice_game.cpp').click();
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/will catch it|warns|never tried/);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await stepper
    .button(/^The handler on line/)
    .nth(1)
    .click();
  await expect(page.getByTestId('prediction')).toContainText('The answer: exception in roll_dice');
});

test('An answer that End has shown does not count', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23&predict=1');
  await stepper.press('End', 'Home', 'PageDown', '3');
  await expect(page.getByTestId('prediction')).toContainText('Seen before');
  await expect(page.getByTestId('tally')).toHaveText('0 of 0 right');
});

test('A new game of real dice counts, though it opens like the last', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23&predict=1');
  for (const answered of [1, 2]) {
    await stepper.button('Real dice').click();
    await page.keyboard.type('31\n');
    await expect(stepper.sentence).toContainText('Which state');
    await stepper.press('3');
    await expect(page.getByTestId('tally')).toHaveText(`${answered} of ${answered} right`);
    await stepper.button('Real dice').click();
  }
});

test('A double click on an arrow answers, and opens nothing', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23&predict=1');
  await stepper.press('PageDown');
  await doubleClick(page.locator('[data-edge="setKey"] text').first());
  await expect(page.getByTestId('tally')).toHaveText('1 of 1 right');
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(300);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
