import type { Page } from '@playwright/test';
import { LESSONS } from '../../src/lib/teaching/lessons/lessons.ts';
import { measure, SIZES } from './back-row.ts';
import { expect, test } from './stepper.ts';

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

/** The deepest stacks, the longest lines and sentences, and the compiler's warnings; and how far to step. */
const EXCEPTIONS = {
  'dra/?scenario=wrong-order&seed=4&roll=1': 5,
  'dra/?scenario=by-value&seed=1': 8,
  'dra/?scenario=wrong-type&seed=4&roll=1': 4,
  'dra/?scenario=rethrow&seed=1&roll=2': 9,
  'chicago/?scenario=bad-face&seed=4&games=2&roll=1': 6,
};

/** What each scene speaks of, where that is not the line that it steps to. */
const SPOKEN_OF = {
  'throw-and-catch 1': ['throw out_of_range'],
  'throw-and-catch 2': ['% 7'],
  'throw-and-catch 4': ['Forgotten: try and catch'],
  'handlers 1': ['catch (const out_of_range&', 'catch (const exception& e)'],
  'handlers 2': ['throw logic_error', 'catch (const out_of_range&'],
  'handlers 3': ['catch (const exception& error)', 'catch (const out_of_range&'],
  'handlers 4': ['throw "no such face"', 'catch (const exception& e)'],
  'handlers 5': ['catch (exception e)'],
  'copies 1': ['add_die(Die())'],
  'copies 2': ['for (Die& die : dice)'],
  'copies 3': ['get_dice()'],
  'copies 4': ['for (Die die : dice)'],
  'copies 5': ['for (Die die : dice)'],
  'srand 1': ['srand(seed)'],
  'srand 2': ['srand(clock_now)', 'Dice fresh'],
  'srand 5': ['srand(seed)'],
  'functions 1': ['worldChampionship('],
  'functions 2': ['playerTurn(round)'],
  'functions 3': ['score = round'],
  'forgotten-tie 3': ['score1 > score2', 'else'],
  'forgotten-tie 4': ['score1 >= score2'],
  'forgotten-tie 5': ['score1 == score2'],
};

async function sceneOf(page: Page) {
  const banner = (await page.getByRole('banner').textContent())!;
  return banner.includes('End of the lesson') ? undefined : Number(/(\d) of \d/.exec(banner)![1]);
}

for (const { width, height, ...least } of SIZES)
  test.describe(`At ${width}×${height}`, () => {
    test.beforeEach(({ page }) => page.setViewportSize({ width, height }));

    function expectLegible(view, where: string) {
      expect.soft(view.faults, where).toEqual([]);
      if (!view.isException) return;
      expect.soft(view.codeSize, where).toBeGreaterThanOrEqual(least.codeSize);
      expect.soft(view.lines.length, where).toBeGreaterThanOrEqual(least.lines);
      expect.soft(view.diagramWidth, where).toBeGreaterThan(200);
      expect.soft(view.showsCurrentLine, where).toBe(true);
    }

    for (const mode of ['present', 'embed'])
      test(`an exception can be read, and nothing is cut off, with ${mode}=1`, async ({ page, stepper }) => {
        for (const [link, presses] of Object.entries(EXCEPTIONS)) {
          await stepper.open(`${link}&${mode}=1`);
          const views = [];
          for (let press = 0; press < presses; press++) {
            await stepper.press('PageDown');
            views.push(await measure(page));
          }
          for (const view of views) expectLegible(view, `${link}: ${view.sentence}`);
          expect(views.filter(({ isException }) => isException).length, link).toBeGreaterThan(2);
        }
      });

    test('nothing is cut off in Pig, in a championship, or while the class predicts', async ({
      page,
      stepper,
    }) => {
      for (const [link, keys] of Object.entries({
        'pig/?seed=23&choices=rrh': ['PageDown', 'l', 'PageUp', 'PageUp', 'PageDown'],
        'chicago/?seed=23&games=12&rand=1&chance=1': ['PageDown', 'End', 'c'],
        'dra/?scenario=wrong-order&seed=4&roll=1&predict=1': ['PageDown', '1', 'PageDown', 'PageDown'],
        'dra/?dice=31': ['PageDown', 'c'],
      })) {
        await stepper.open(`${link}&present=1`);
        for (const key of keys) {
          await stepper.press(key);
          const { faults, sentence } = await measure(page);
          expect.soft(faults, `${link}: ${sentence}`).toEqual([]);
        }
      }
    });

    test('each lesson shows the lines that it speaks of, and cuts nothing off', async ({ page, stepper }) => {
      test.slow();
      // Stepping through every lesson is left to the two tightest sizes.
      const stepsThrough = width === 1280 || width === 800;
      for (const { id, scenes } of LESSONS) {
        await stepper.open(`lessons/?lesson=${id}`);
        for (const number of scenes.map((_, index) => index + 1)) {
          const opening = await measure(page);
          expect(await sceneOf(page)).toBe(number);
          expectLegible(opening, `${id} ${number}`);
          for (const code of SPOKEN_OF[`${id} ${number}`] ?? [])
            expect.soft(opening.lines.join('\n'), `${id} ${number}`).toContain(code);
          if (!stepsThrough || id === 'forgotten-tie') await stepper.press('End');
          while ((await sceneOf(page)) === number) {
            const view = await measure(page);
            expectLegible(view, `${id} ${number}: ${view.sentence}`);
            await stepper.press('PageDown');
          }
        }
        expectLegible(await measure(page), `The end of ${id}`);
      }
    });
  });

test('The measuring finds a stack that is cut off, a line that is, and a label over code', async ({
  page,
  stepper,
}) => {
  for (const [fault, css] of Object.entries({
    'The stack is cut off': '.frame { height: 300px }',
    'Line 16 is cut off': '[data-line] code { white-space: pre !important; letter-spacing: 5px }',
    'A label covers line 16': '.line { position: relative } .pill { position: absolute; left: 9em; top: 0 }',
  })) {
    await stepper.open('dra/?scenario=bad-face&seed=4&roll=1&present=1');
    await stepper.press('PageDown');
    await page.addStyleTag({ content: css });
    expect((await measure(page)).faults).toContain(fault);
  }
});

test('The room goes to the code once at the throw, and back to the diagram once at the next roll', async ({
  page,
  stepper,
}) => {
  await stepper.open('dra/?scenario=bad-face&seed=4&present=1');
  const widths = [];
  for (let press = 0; press < 8; press++) {
    await stepper.press('PageDown');
    const { diagramWidth, codeWidth } = await measure(page);
    widths.push(`${diagramWidth > codeWidth ? 'diagram' : 'code'} ${diagramWidth} ${codeWidth}`);
  }
  const [diagram, code] = widths;
  expect([diagram, code]).toEqual([expect.stringMatching(/^diagram/), expect.stringMatching(/^code/)]);
  expect(widths).toEqual([diagram, code, code, code, code, code, diagram, diagram]);
});

test('Either can be pinned, the text can be resized, and a reload keeps both', async ({ page, stepper }) => {
  const isCodeLarge = async () => (await measure(page)).showsStack;
  await stepper.open('dra/?scenario=bad-face&seed=4&roll=1&present=1');
  await stepper.press('d', 'PageDown');
  expect(await isCodeLarge()).toBe(false);
  await stepper.press('d');
  expect(await isCodeLarge()).toBe(true);

  const usual = (await measure(page)).codeSize;
  await stepper.press('+', '=', '+', '+');
  const largest = await measure(page);
  expect(largest).toMatchObject({ faults: [], showsCurrentLine: true });
  expect(largest.codeSize).toBeCloseTo(usual * 1.5, 1);

  await stepper.press('-', 'c', 'Home');
  await stepper.expectParameter('roll', null);
  await page.reload();
  await expect(stepper.button('Pin code')).toHaveAttribute('aria-pressed', 'true');
  expect((await measure(page)).codeSize).toBeCloseTo(usual * 1.3, 1);
  await stepper.button('Pin code').click();
  expect(await isCodeLarge()).toBe(false);
});

test('While presenting, the controls are those that the moment needs, and More has the rest', async ({
  stepper,
}) => {
  const controls = () => stepper.region('Controls').locator('button:not([aria-label^="Go to roll"])');
  await stepper.open('dra/?seed=23&present=1');
  await expect(controls()).toHaveText([/Back/, /roll/, 'More']);
  await stepper.press('End');
  await expect(controls()).toHaveText([/Back/, /roll/, 'Restart', 'More']);
  await stepper.press('p');
  await stepper.button('Pause').click();
  await stepper.button('More').click();
  await stepper.button('by line').click();
  await expect(stepper.stack).toBeVisible();
});

test('The values of rand() are behind a switch, which the lesson on srand turns on', async ({
  page,
  stepper,
}) => {
  const main = page.getByRole('main');
  await stepper.open('dra/?seed=23&roll=1&line=6');
  await expect(stepper.line).toContainText('rand()');
  await expect(main).not.toContainText('1562469902');
  await stepper.press('v');
  await expect(stepper.sentence).toContainText('1562469902');
  await stepper.expectParameter('rand', '1');
  for (const [lesson, values] of [
    ['srand', 1],
    ['rules', 0],
  ] as const) {
    await stepper.open(`lessons/?lesson=${lesson}`);
    await stepper.press('PageDown');
    await expect(main.getByText('rand() gave')).toHaveCount(values * 2);
  }
});

test('The rare platforms are listed under Other', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await expect(stepper.select('Platform').locator('optgroup[label="Other"] option')).toHaveText([
    /Cygwin/,
    /newlib/,
    /musl/,
  ]);
});
