import { expect, SEED_23, test } from './stepper.ts';

test('The home page says what this is, and one click starts a game', async ({ page, stepper }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/dice/i);
  await page.getByRole('main').getByRole('link', { name: /DrA/ }).first().click();
  await stepper.expectState('firstRoll');
  await expect(page).toHaveURL(/\/dra\/\?seed=\d+/);
  await stepper.press('ArrowRight');
  await expect(stepper.output).toContainText('Rolled');
});

test('Seed 23 rolls what g++ rolls, and going back shows each step as it was', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await expect(stepper.back).toBeDisabled();
  const views = [];
  for (const faces of SEED_23) {
    views.push(await stepper.view());
    await stepper.forward.click();
    await stepper.expectDice(faces);
  }
  await stepper.expectState('win');
  await expect(stepper.forward).toBeDisabled();
  await expect(stepper.output).toContainText(/Rolled 3 \+ 4 = 7\s+You win!/);
  for (const view of views.reverse()) {
    await stepper.back.click();
    expect(await stepper.view()).toEqual(view);
  }
});

test('Each rand() value is shown becoming a face', async ({ stepper }) => {
  await stepper.open('dra/?seed=23&roll=1&rand=1');
  await expect(stepper.region('Game')).toContainText(/1562469902\s*% 6 \+ 1 = 3/);
  await expect(stepper.region('Game')).toContainText(/1039845534\s*% 6 \+ 1 = 1/);
});

test('By line, a roll goes down into Die::roll and back out, and Back retraces it', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.button('by line').click();
  const lines = [];
  do {
    lines.push(await stepper.line.textContent());
    await stepper.press('ArrowRight');
  } while (!(await stepper.line.textContent())!.includes('rand()') && lines.length < 20);
  expect(lines.join('\n')).toMatch(/roll_dice\(dice\)[^]*dice\.roll_all\(\)[^]*die\.roll\(\)/);
  await expect(stepper.stack).toContainText(
    /Die::roll.*face +3.*Dice::roll_all.*roll_dice.*play_game.*main/s,
  );
  await expect(stepper.output).toHaveText('');
  for (const line of lines.reverse()) {
    await stepper.press('ArrowLeft');
    expect(await stepper.line.textContent()).toBe(line);
  }
  await stepper.press('ArrowRight', 'ArrowRight');
  await stepper.button('by roll').click();
  await stepper.forward.click();
  await stepper.expectState('keySet');
  await expect(stepper.output).toHaveText('Rolled 3 + 1 = 4 Key: 4');
});

test('Restart, the end and any earlier roll are one click away', async ({ stepper }) => {
  await stepper.open('dra/?seed=23&roll=2');
  await expect(stepper.button(/^Go to roll/), 'later rolls are not given away').toHaveCount(2);
  await stepper.button('Go to the end').click();
  await stepper.expectState('win');
  await stepper.button(/^Go to roll 4/).click();
  await stepper.expectDice(SEED_23[3]);
  await stepper.expectRoll(4);
  await stepper.button('Restart').click();
  await stepper.expectState('firstRoll');
  await expect(stepper.output).toHaveText('');
});

test('Play steps at the chosen speed, Pause holds, and the end stops it', async ({ page, stepper }) => {
  await page.clock.install();
  await stepper.open('dra/?seed=23');
  await page.clock.pauseAt(Date.now() + 60_000);
  const rollsIn = async (milliseconds: number) => {
    const before = await stepper.button(/^Go to roll/).count();
    await page.clock.runFor(milliseconds);
    return (await stepper.button(/^Go to roll/).count()) - before;
  };
  await stepper.select('Speed').selectOption('Slow');
  await stepper.button('Play').click();
  await stepper.expectRoll(1);
  expect(await rollsIn(3500)).toBe(1);
  await stepper.button('Pause').click();
  expect(await rollsIn(20_000)).toBe(0);
  await stepper.select('Speed').selectOption('Fast');
  await stepper.button('Play').click();
  await page.clock.runFor(3500);
  await stepper.expectState('win');
  await expect(stepper.button('Play')).toBeVisible();
});
