import { pickWithMouse } from './mouse.ts';
import { chicagoRolls, expect, test, type Stepper } from './stepper.ts';

const ERASERS: Record<string, (stepper: Stepper) => Promise<void>> = {
  'N, twice': (stepper) => stepper.press('n', 'n'),
  'Show a rule': (stepper) => pickWithMouse(stepper.select('Show a rule'), 'key-loses'),
  'a second press of Real dice': (stepper) => stepper.button('Real dice').click(),
};

for (const [name, erase] of Object.entries(ERASERS))
  test(`Real dice come back after ${name}`, async ({ stepper }) => {
    await stepper.open('dra/?dice=31,35,56&roll=2');
    await erase(stepper);
    await stepper.expectParameter('dice', null);
    await stepper.button('Undo').click();
    await stepper.expectParameter('dice', '31,35,56');
    await stepper.expectRoll(2);
  });

test('After Back a roll can be typed again, and the later ones stay', async ({ page, stepper }) => {
  await stepper.open('dra/?dice=31,35,56&roll=3');
  await stepper.press('PageUp', 'PageUp');
  await expect(stepper.field('Next roll?')).toHaveAttribute('placeholder', 'was 3 5');
  await page.keyboard.type('3 6\n');
  await stepper.expectDice('36');
  await stepper.expectParameter('dice', '31,36,56');
  await stepper.press('u');
  await stepper.expectParameter('dice', '31,35,56');
});

test('The roll that ended the game can be mended too', async ({ page, stepper }) => {
  await stepper.open('dra/?dice=31,34&roll=2');
  await stepper.back.click();
  await page.keyboard.type('35\n');
  await stepper.expectState('rolling');
});

for (const mode of ['', '&present=1'])
  test(`Editing Rolls keeps the step${mode && ', while presenting too'}`, async ({ page, stepper }) => {
    await stepper.open(`dra/?dice=31,35,56&roll=3${mode}`);
    await stepper.type('Rolls', '31,36,55\n');
    await stepper.expectDice('55');
    await stepper.expectParameter('dice', '31,36,55');
    await page.reload();
    await stepper.expectDice('55');
  });

test('Faces reach the roll box after a click elsewhere, and keys work from inside it', async ({
  page,
  stepper,
}) => {
  await stepper.open('dra/?dice=31&roll=1');
  await stepper.code.getByRole('button', { name: 'Die.h' }).click();
  await page.keyboard.type('56\n');
  await stepper.expectDice('56');
  await expect(stepper.field('Next roll?')).toBeFocused();
  await stepper.press('b', '.', 'l');
  await expect(stepper.field('Next roll?')).toHaveValue('');
  await expect(stepper.button('by line')).toHaveAttribute('aria-pressed', 'true');
});

for (const key of ['PageUp', 'ArrowLeft'])
  test(`${key} goes back from a refused roll, and the refusal goes`, async ({ page, stepper }) => {
    await stepper.open('dra/?dice=31,35&roll=2');
    await page.keyboard.type('37\n');
    await expect(stepper.alert).toContainText('cannot show "7"');
    await stepper.press(key);
    await stepper.expectRoll(1);
    await expect(stepper.alert).toHaveCount(0);
  });

test('In Pig, a face typed straight after Real dice is rolled', async ({ page, stepper }) => {
  await stepper.open('pig/?seed=23');
  await stepper.button('Real dice').click();
  await expect(stepper.field('Rolls')).toHaveAttribute('placeholder', 'none yet');
  await page.keyboard.type('4\n6\nh1\n');
  await stepper.expectState('bust');
  await stepper.expectParameter('dice', '4,6,1');
  await stepper.expectParameter('choices', 'rrhr');
});

test('Rolls can be typed straight on into the next game of a championship', async ({ page, stepper }) => {
  await stepper.open(`chicago/?games=2&dice=${chicagoRolls([9], []).slice(0, -3)}&roll=21`);
  await page.keyboard.type('66\n11\n12\n');
  await stepper.expectRoll(24);
  await expect(stepper.output).toContainText(/Player Two Wins!\s+Round 2:.*Round Score: 2/s);
});

test('A mend can no longer be undone once more rolls have been made', async ({ page, stepper }) => {
  await stepper.open('dra/?dice=31,35&roll=1');
  await page.keyboard.type('36\n');
  await expect(stepper.button('Undo')).toBeVisible();
  await page.keyboard.type('55\nu');
  await expect(stepper.button('Undo')).toBeHidden();
  await stepper.expectParameter('dice', '31,36,55');
});

test('A reload keeps what the address does not hold: Undo, the tally, the speed and the step size', async ({
  page,
  stepper,
}) => {
  await stepper.open('dra/?dice=31,35&predict=1');
  await stepper.press('PageDown', '3', 'n', 'l');
  await pickWithMouse(stepper.select('Speed'), 'Slow');
  await stepper.expectParameter('dice', null);
  await page.reload();
  await expect(page.getByTestId('tally')).toHaveText('1 of 1 right');
  await expect(stepper.button('by line')).toHaveAttribute('aria-pressed', 'true');
  await expect(stepper.select('Speed')).toHaveValue('Slow');
  await stepper.button('Undo').click();
  await stepper.expectParameter('dice', '31,35');

  await stepper.open('dra/?seed=23&predict=1');
  await expect(page.getByTestId('tally')).toHaveText('0 of 0 right');
  await expect(stepper.button('by roll')).toHaveAttribute('aria-pressed', 'true');
});
