import type { Page } from '@playwright/test';
import { expect, test, type Stepper } from './stepper.ts';

/** The fullest screens, each with the keys that lead through its fullest steps. */
const SCREENS: Record<string, string[]> = {
  'dra/?seed=23': ['PageDown', 'End'],
  'dra/?scenario=rethrow&seed=1': ['t', 'Space', 'Space', 'Space', 't', 't', 't', 'Space', 'Space', 'End'],
  'dra/?scenario=wrong-type&seed=4&present=1': ['t', 'End'],
  'dra/?dice=31,35&roll=2&rng=amiga': ['Enter'],
  'chicago/?seed=23&games=12': ['PageDown', 'End'],
  'chicago/?seed=4&games=12&scenario=bad-face': ['t', 'Space', 'Space', 'End'],
  'chicago/?seed=23&games=12&present=1': ['End'],
};

async function onEveryScreen(page: Page, stepper: Stepper, check: (where: string) => Promise<void>) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const [link, keys] of Object.entries(SCREENS)) {
    await stepper.open(link);
    await page.evaluate(() => document.fonts.ready);
    for (const [index, key] of keys.entries()) {
      await stepper.press(key);
      await check(`${link} after ${keys.slice(0, index + 1).join(', ')}`);
    }
  }
}

const pageOverflow = (page: Page) =>
  page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { sideways: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });

/** The names of those that are not wholly on screen, or that something else covers. */
const outOfView = (elements: Element[]) =>
  elements
    .filter((element) => {
      const { left, right, top, bottom, width } = element.getBoundingClientRect();
      const onScreen = width > 0 && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
      const onTop = (y: number) => element.contains(document.elementFromPoint((left + right) / 2, y));
      return !(onScreen && onTop(top + 4) && onTop(bottom - 4));
    })
    .map((element) => element.ariaLabel ?? element.textContent);

const essentials = ({ dice, diagram, back, forward }: Stepper) => dice.or(diagram).or(back).or(forward);

test('At 1280×720 nothing scrolls but the listing and the output', async ({ page, stepper }) => {
  await onEveryScreen(page, stepper, async (where) => {
    expect.soft(await pageOverflow(page), where).toEqual({ sideways: 0, down: 0 });
    expect.soft(await essentials(stepper).or(stepper.line).evaluateAll(outOfView), where).toEqual([]);
    const scrolling = await page.evaluate(() =>
      [...document.querySelectorAll('body *')]
        .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth + 1)
        .filter((one) => /auto|scroll/.test(getComputedStyle(one).overflow))
        .map((one) => one.closest('section')?.ariaLabel ?? one.tagName),
    );
    expect
      .soft(
        scrolling.filter((name) => name !== 'C++ code' && name !== 'Output'),
        where,
      )
      .toEqual([]);
  });
});

test('At 800×600 the dice, diagram and step buttons stay in view', async ({ page, stepper }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await onEveryScreen(page, stepper, async (where) => {
    await expect(essentials(stepper)).toHaveCount(5);
    expect.soft(await essentials(stepper).evaluateAll(outOfView), where).toEqual([]);
    expect.soft((await pageOverflow(page)).sideways, where).toBe(0);
  });
});

test.describe('On a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('no page scrolls sideways, and the step buttons stay in view', async ({ page, stepper }) => {
    await page.goto('./');
    expect((await pageOverflow(page)).sideways).toBe(0);
    await onEveryScreen(page, stepper, async (where) => {
      expect.soft((await pageOverflow(page)).sideways, where).toBe(0);
      expect.soft(await stepper.back.or(stepper.forward).evaluateAll(outOfView), where).toEqual([]);
    });
  });

  test('a game is played by tapping, with its output in view wherever the page is', async ({ stepper }) => {
    await stepper.open('dra/?seed=23');
    await stepper.forward.tap();
    await stepper.expectState('keySet');
    for (const part of [stepper.dice.first(), stepper.line, stepper.stack]) {
      await part.scrollIntoViewIfNeeded();
      await expect(part).toBeInViewport();
      expect(await stepper.output.getByText('Key: 4').evaluateAll(outOfView)).toEqual([]);
    }
    await stepper.back.tap();
    await stepper.expectState('firstRoll');
  });

  test('the set-up is folded away, and opens on a tap', async ({ stepper }) => {
    await stepper.open('dra/?seed=23');
    await expect(stepper.field('Seed')).toHaveCount(0);
    await stepper.button(/^Set-up Seed 23/).tap();
    await expect(stepper.field('Seed')).toHaveValue('23');
  });
});
