import { pickWithMouse } from './mouse.ts';
import { expect, SEED_23, test } from './stepper.ts';

const FORWARD_KEYS = ['ArrowRight', 'Space', 'PageDown'];

test('Right, Space and PageDown go forward, and Left and PageUp back', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  for (const [key, roll] of Object.entries({
    ArrowRight: 1,
    Space: 2,
    PageDown: 3,
    ArrowLeft: 2,
    PageUp: 1,
  })) {
    await stepper.press(key);
    await stepper.expectRoll(roll);
    await stepper.expectDice(SEED_23[roll - 1]);
  }
});

for (const [how, keys] of Object.entries({ 'with Enter': ['Enter'], 'without Enter': [] }))
  test(`A clicker works straight after typing a seed ${how}`, async ({ stepper }) => {
    await stepper.open('dra/?seed=1');
    for (const key of FORWARD_KEYS) {
      await stepper.type('Seed', '108');
      await stepper.press(...keys, key);
      await stepper.expectDice('54');
      await stepper.type('Seed', '23');
      await stepper.press(...keys, key, key, key, 'ArrowLeft');
      await stepper.expectRoll(2);
      await stepper.expectDice(SEED_23[1]);
      await expect(stepper.field('Seed')).toHaveValue('23');
    }
  });

test('A clicker works after a choice from a list, and leaves the choice alone', async ({ stepper }) => {
  await stepper.open('dra/?seed=42');
  for (const key of FORWARD_KEYS) {
    await stepper.select('Platform').selectOption('glibc');
    await stepper.select('Platform').focus();
    await stepper.select('Platform').selectOption({ label: 'Windows: Visual Studio, Code::Blocks, CLion' });
    await stepper.press(key);
    await stepper.expectDice('25');
    await stepper.select('Platform').focus();
    await stepper.press('PageUp');
    await stepper.expectRoll(0);
    await expect(stepper.select('Platform')).toHaveValue('msvc');
  }
});

test('A clicker works after opening a list and picking from it', async ({ stepper }) => {
  await stepper.open('dra/?seed=108');
  await stepper.select('Platform').click();
  await stepper.press('ArrowDown', 'Enter');
  await stepper.expectParameter('rng', 'msvc');
  await stepper.press('Space', 'ArrowRight');
  await stepper.expectDice('14');
  await stepper.expectParameter('rng', 'msvc');
});

test('A clicker works straight after typing a list of rolls', async ({ stepper }) => {
  await stepper.open('dra/?dice=66');
  await stepper.type('Rolls', '3 1, 5 6, 2 5');
  await stepper.press('ArrowRight', 'PageDown');
  await stepper.expectDice('56');
});

test('A clicker works after clicking a button, and does not press it again', async ({ stepper }) => {
  await stepper.open('dra/?seed=23&roll=3');
  for (const key of FORWARD_KEYS) {
    await stepper.back.click();
    await stepper.press(key);
    await stepper.expectRoll(3);
  }
  await stepper.forward.click();
  await stepper.press('Space');
  await stepper.expectRoll(5);
});

test('A clicker works after clicking a button that then has nothing left to do', async ({ stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.button('Go to the end').click();
  await stepper.press('PageUp');
  await stepper.expectRoll(6);
  await stepper.button('Restart').click();
  await stepper.press('PageDown');
  await stepper.expectRoll(1);
});

test('Arrows still move the caret in a seed that is being corrected', async ({ stepper }) => {
  await stepper.open('dra/?seed=1');
  await stepper.type('Seed', '18');
  await stepper.press('ArrowLeft', 'ArrowLeft', 'ArrowRight', '0', 'Enter');
  await stepper.expectParameter('seed', '108');
  await stepper.expectRoll(0);
});

test('Space presses a button that was reached with Tab', async ({ stepper }) => {
  await stepper.open('dra/?seed=23&roll=3');
  await stepper.button('Restart').focus();
  await stepper.press('Tab');
  await expect(stepper.back).toBeFocused();
  await stepper.press('Space');
  await stepper.expectRoll(2);
});

test('? lists the keys, and the clicker works again once the list is closed', async ({ page, stepper }) => {
  await stepper.open('dra/?seed=23');
  await stepper.press('?');
  const dialog = page.getByRole('dialog', { name: 'Keys' });
  for (const key of ['Right', 'Space', 'PageDown', 'Left', 'PageUp']) await expect(dialog).toContainText(key);
  await stepper.press('Escape');
  await expect(dialog).toBeHidden();
  await stepper.press('Space');
  await stepper.expectRoll(1);
});

for (const [menu, option] of [
  ['Platform', 'msvc'],
  ['Show a rule', 'key-loses'],
  ['Scenario', 'bad-face'],
  ['Speed', 'Fast'],
])
  test(`After a pick from ${menu}, no key changes it, and each does what the help says`, async ({
    page,
    stepper,
  }) => {
    const effects = {
      End: () => expect(stepper.output).toContainText(/You (win|lose)/),
      Home: () => expect(stepper.back).toBeDisabled(),
      m: () => undefined,
      ArrowDown: () => undefined,
      ...(menu === 'Scenario' && { t: () => expect(stepper.sentence).toContainText('throws') }),
      // Last, since opening the same address again is a reload, which keeps the step size.
      l: () => expect(stepper.button('by line')).toHaveAttribute('aria-pressed', 'true'),
    };
    for (const [key, check] of Object.entries(effects)) {
      await stepper.open('dra/?seed=23&roll=2');
      await pickWithMouse(stepper.select(menu), option);
      await stepper.press(key);
      await check();
      await expect(stepper.select(menu), key).toHaveValue(option);
    }
    await pickWithMouse(stepper.select(menu), option);
    await stepper.press('f');
    await expect(stepper.button('Stop presenting')).toBeVisible();
    await page.keyboard.press('Escape');
  });

test('A menu that was opened and closed with no pick gives up its keys too', async ({ stepper }) => {
  await stepper.open('dra/?seed=23&rng=msvc');
  await stepper.select('Platform').click();
  await stepper.press('Escape', 'l');
  await expect(stepper.button('by line')).toHaveAttribute('aria-pressed', 'true');
  await expect(stepper.select('Platform')).toHaveValue('msvc');
});

test('A menu that was reached with Tab is worked from the keyboard', async ({ stepper }) => {
  await stepper.open('dra/?seed=1');
  await stepper.type('Seed', '23');
  await stepper.press('Tab', 'Tab', 'Tab');
  for (const [key, rng] of Object.entries({ ArrowDown: 'msvc', End: 'musl', ArrowUp: 'newlib', w: 'msvc' })) {
    await stepper.press(key);
    await expect(stepper.select('Platform')).toHaveValue(rng);
    await expect(stepper.select('Platform')).toBeFocused();
  }
});

for (const link of ['dra/?seed=23&present=1', 'dra/?dice=31,35&present=1', 'lessons/?lesson=rules&scene=3'])
  test(`In class, Down and Up step and F5 does not reload: ${link}`, async ({ page, stepper }) => {
    await stepper.open(link);
    await page.evaluate(() =>
      addEventListener('keydown', ({ key, defaultPrevented }) => {
        if (key === 'F5') document.body.dataset.reloads = String(!defaultPrevented);
      }),
    );
    await stepper.press('ArrowDown', 'ArrowDown', 'Shift+F5', 'ArrowUp');
    await stepper.expectRoll(1);
    await expect(page.locator('body')).toHaveAttribute('data-reloads', 'false');
    await stepper.press('F5', '?');
    await expect(page.getByRole('dialog')).toContainText(/Down.*Up.*F5/s);
  });

test('In Pig the blank button holds even from the seed field, unless the seed is in hex', async ({
  stepper,
}) => {
  await stepper.open('pig/?seed=1');
  for (const [text, seed, choices] of [
    ['23b', '23', 'h'],
    ['24.', '24', 'h'],
    ['0x1b\n', '27', null],
  ]) {
    await stepper.type('Seed', text);
    await stepper.expectParameter('seed', seed);
    await stepper.expectParameter('choices', choices);
  }
});
