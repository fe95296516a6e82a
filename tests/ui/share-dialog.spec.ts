import { pathToFileURL } from 'node:url';
import { expect, test } from './stepper.ts';

test('The iframe that Share copies shows the same step', async ({ page, context, stepper }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await stepper.open('dra/?seed=23&roll=1');
  const title = await page.title();
  await stepper.button('Share link').click();
  const code = await page.getByRole('img', { name: 'QR code of the link' }).boundingBox();
  expect(code!.height).toBeGreaterThan(500);
  await stepper.button('Copy the iframe').click();
  await expect(page.getByRole('dialog').getByText('Copied.')).toHaveCount(2);
  await page.setContent(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(page.getByTitle(title)).toHaveAttribute('allowfullscreen');
  await expect(page.frameLocator('iframe').getByTestId('output')).toContainText('Key: 4');
  await expect(page.frameLocator('iframe').getByRole('navigation')).toHaveCount(0);
});

test('From a dark page, the diagram downloads in light colours and opens alone', async ({
  page,
  stepper,
}) => {
  const paint = () =>
    page
      .locator('[data-state] > *, [data-edge] > :is(path, polygon, text)')
      .evaluateAll((all) => all.map((one) => getComputedStyle(one)).map((s) => [s.fill, s.stroke]));
  await stepper.open('dra/?seed=23&roll=2');
  const light = await paint();
  await page.emulateMedia({ colorScheme: 'dark' });
  await stepper.button('Share link').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    stepper.button('Download the diagram').click(),
  ]);
  expect(download.suggestedFilename()).toBe('dra-diagram.svg');
  const file = test.info().outputPath('diagram.svg');
  await download.saveAs(file);
  await page.goto(pathToFileURL(file).href);
  await stepper.expectState('rolling');
  expect(await paint()).toEqual(light);
});

test('Share pauses Play, so the link and the diagram show one step', async ({ page, stepper }) => {
  await stepper.open('chicago/?seed=23');
  await stepper.button('Play').click();
  await stepper.button('Share link').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(page.locator('button', { hasText: /^Play$/ })).toHaveCount(1, { timeout: 1000 });
});
