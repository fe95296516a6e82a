import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';

test('the odds page simulates with no click, and axe finds nothing, light or dark', async ({ page }) => {
  await page.goto('odds/');
  await expect(page.getByText('Played 100,000 games of each from seed 1 on Linux.')).toBeVisible({
    timeout: 20_000,
  });
  await expect(page.getByRole('definition').first()).toHaveText('34/55 (61.82%)');
  for (const summary of await page.locator('figure summary').all()) await summary.click();
  await expect(page.getByRole('table')).toHaveCount(5);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
});

test('a bad count keeps its text, and a long run goes in the address and can be cancelled', async ({
  page,
}) => {
  await page.goto('odds/?games=lots&seed=23&rng=apple');
  await expect(page.getByText('"lots" is not allowed for games.')).toContainText('from 1 to 10,000,000');
  const games = page.getByRole('textbox', { name: 'Games' });
  await expect(games).toHaveValue('lots');
  await games.fill('10,000,000');
  await games.press('Enter');
  await expect(page).toHaveURL(/\?seed=23&rng=apple&games=10000000$/);
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText(/Cancelled after [1-9][\d,]* of 10,000,000 games/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});
