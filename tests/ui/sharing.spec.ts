import { expect, test } from './stepper.ts';

test('The copied link shows the exact step', async ({ page, context, stepper }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await stepper.open('chicago/?seed=23&rng=msvc&games=3&ties=draw&roll=30');
  await stepper.button('by line').click();
  await stepper.press('PageDown', 'PageDown', 'PageDown', 'PageDown', 'PageDown');
  const view = await stepper.view();
  await stepper.button('Share link').click();
  await expect(page.getByRole('dialog').getByText('Copied.')).toBeVisible();
  await stepper.open(await page.evaluate(() => navigator.clipboard.readText()));
  expect(await stepper.view()).toEqual(view);
});

test('Without a clipboard, the link is offered to be copied by hand', async ({ page, stepper }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await stepper.open('dra/?seed=23&roll=2');
  await stepper.button('Share link').click();
  await expect(stepper.field('Link')).toHaveValue(page.url());
});

test('Present mode is full screen and larger, and a clicker works in it', async ({ page, stepper }) => {
  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  const dieWidth = async () => (await stepper.dice.first().boundingBox())!.width;
  await stepper.open('dra/?seed=23');
  const usual = await dieWidth();
  await stepper.button('Present').click();
  await expect.poll(isFullScreen).toBe(true);
  await stepper.expectParameter('present', '1');
  expect(await dieWidth()).toBeGreaterThan(usual);
  await stepper.press('Space');
  await stepper.expectState('keySet');
  await stepper.button('Stop presenting').click();
  await expect.poll(isFullScreen).toBe(false);
  await stepper.expectParameter('present', null);
  await stepper.expectState('keySet');
});

test('A link can open in present mode, and Escape leaves it', async ({ stepper }) => {
  await stepper.open('dra/?seed=23&present=1');
  await expect(stepper.field('Seed')).toBeHidden();
  await stepper.press('Escape');
  await expect(stepper.field('Seed')).toHaveValue('23');
});

test('Embedded in a frame, a game steps without the site’s navigation', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  await expect(page.getByRole('navigation')).toBeVisible();
  await page.setContent('<iframe src="?seed=23&embed=1" width="900" height="600"></iframe>');
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: /^Forward/ }).click();
  await expect(frame.getByTestId('output')).toContainText('Key: 4');
  await expect(frame.getByRole('navigation')).toHaveCount(0);
  await expect.poll(() => page.frames()[1].url()).toMatch(/roll=1.*embed=1/);
});

test('The browser’s Back button returns to the step that was left', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.press('PageDown', 'PageDown');
  await stepper.expectRoll(2);
  const view = await stepper.view();
  await page.getByRole('navigation').getByRole('link', { name: 'Chicago' }).click();
  await expect(stepper.scoreboard).toBeVisible();
  await page.goBack();
  await stepper.expectState('rolling');
  expect(await stepper.view()).toEqual(view);
});

test('No page asks another origin for anything, fonts included', async ({ page, stepper, baseURL }) => {
  const requests: { type: string; origin: string }[] = [];
  page.on('request', (one) => requests.push({ type: one.resourceType(), origin: new URL(one.url()).origin }));
  await page.goto('./');
  for (const game of ['dra', 'chicago']) {
    await stepper.open(`${game}/?scenario=bad-face`);
    await stepper.press('End', '?');
    await page.evaluate(() => document.fonts.ready);
  }
  expect(requests.map(({ type }) => type)).toEqual(expect.arrayContaining(['script', 'font']));
  expect(new Set(requests.map(({ origin }) => origin))).toEqual(new Set([new URL(baseURL!).origin]));
});
