import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from './stepper.ts';

async function expectAxeToFindNothing(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    // The page has no frames, and only its colours differ in the dark.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, colorScheme).toEqual([]);
  }
}

test('axe finds nothing on the home page, light or dark', async ({ page }) => {
  await page.goto('./');
  await expectAxeToFindNothing(page);
});

const STATES: Record<string, [link: string, ...keys: string[]]> = {
  'at a catch, with a compiler warning': ['dra/?scenario=wrong-order&seed=4', 't', 'Space', 'Space', 'Space'],
  'at std::terminate, presenting': ['dra/?scenario=uncaught&seed=1&roll=9&present=1'],
  'asking for a roll, with a mistake in the link': ['dra/?dice=31,35&roll=2&rng=amiga'],
  'in a championship': ['chicago/?seed=23&games=9&roll=130'],
  'in the list of keys': ['dra/?seed=23', '?'],
};

for (const [name, [link, ...keys]] of Object.entries(STATES))
  test(`axe finds nothing ${name}, light or dark`, async ({ page, stepper }) => {
    await stepper.open(link);
    await stepper.press(...keys);
    await expectAxeToFindNothing(page);
  });

test('The dark scheme is dark', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const ink = await stepper.sentence.evaluate((text) => getComputedStyle(text).color);
    expect(Number(/\d+/.exec(ink)) > 128, `${ink} is a pale ink`).toBe(colorScheme === 'dark');
  }
});

test('Each step changes the one live region, by roll and by line', async ({ stepper }) => {
  // Rolls 2 and 3 of this seed are the same, and must each be heard.
  await stepper.open('dra/?seed=23');
  const region = (await stepper.sentence.elementHandle())!;
  const heard = [await region.textContent()];
  for (const grain of ['by roll', 'by line']) {
    await stepper.button(grain).click();
    for (let i = 0; i < (grain === 'by roll' ? 3 : 30); i++) {
      await stepper.press('PageDown');
      heard.push(await region.textContent());
      expect(heard.at(-1)).not.toBe(heard.at(-2));
    }
  }
  expect(heard[1]).toMatch(/4.*key/);
  await expect(stepper.diagram).toHaveAccessibleName(/rolling/);
});

test('A step is animated, unless reduced motion is asked for', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  const animationsOfAStep = () =>
    stepper.forward.evaluate(async (forward: HTMLElement) => {
      for (const animation of document.getAnimations()) animation.cancel();
      forward.click();
      let most = 0;
      for (let frame = 0; frame < 20; frame++) {
        await new Promise(requestAnimationFrame);
        most = Math.max(most, document.getAnimations().length);
      }
      return most;
    });
  expect(await animationsOfAStep()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animationsOfAStep()).toBe(0);
});
