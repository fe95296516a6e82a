import { expect, test } from './stepper.ts';

test('The Teach menu works by keyboard, and the chance follows the game', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23&roll=1');
  await stepper.button('Teach').focus();
  await stepper.press('Enter', 'Escape');
  await expect(stepper.button('Predict')).toBeHidden();
  await stepper.press('Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await stepper.expectParameter('chance', '1');
  // Six ways to make 7, and three to make the key, 4.
  await expect(page.getByTestId('chance')).toContainText(/2\/3|66\.7|67%/);
});

test('A transition opens the seed finder, by pointer or keyboard', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  await page.locator('[data-edge="firstLose"] text').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await stepper.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await stepper.button(/^Transition from rolling to win/).press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
});

for (const [name, link, pages] of [
  ['Chicago', 'chicago/?seed=1', 1],
  ['40 rolls of DrA', `dra/?dice=31,${'56,'.repeat(38)}34`, 1],
  ['60 rolls of DrA', `dra/?dice=31,${'56,'.repeat(58)}34`, 2],
  ['a long exception’s name', 'chicago/?seed=1&scenario=bad-round', 1],
] as const)
  test(`The trace table of ${name} prints on ${pages} page(s), in type of 9 points or more`, async ({
    page,
    stepper,
  }) => {
    await stepper.open(link);
    await stepper.button('Teach').click();
    await stepper.button('Print a trace table…').click();
    const row = page.getByRole('dialog').getByRole('row').nth(1);
    await expect(row).toHaveText(/^\s*1\s*(\d, \d|none)\s*$/);
    await stepper.button('With answers').click();
    await expect(row).toContainText(/key set|Two’s turn|invalid_argument/);
    for (const format of ['A4', 'Letter'])
      expect((await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(pages);
    await page.emulateMedia({ media: 'print' });
    const cells = await page.locator('td:visible').evaluateAll((all) =>
      all.map((cell) => ({
        points: parseFloat(getComputedStyle(cell).fontSize) * 0.75,
        spills: cell.scrollWidth > cell.clientWidth,
      })),
    );
    await page.emulateMedia({ media: null });
    expect(cells.length).toBeGreaterThan(0);
    expect(cells.filter(({ points, spills }) => points < 9 || spills)).toEqual([]);
  });

test('On a phone, Pig is played with the die in view', async ({ page, stepper }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  await stepper.open('pig/?dice=4,6,3');
  for (const choice of ['Roll', 'Roll', 'Hold']) await stepper.button(choice).click();
  await expect(stepper.dice).toBeInViewport({ ratio: 1 });
  await expect(stepper.sentence).toBeInViewport({ ratio: 0.9 });
});
